/* The root of a search: the ways in from Python, and the plan for what it found.
 *
 * At each position a plan has the first guess, in the order of list_guesses, that gives the least
 * total. So it is the same whatever the table holds, and however the search was shared out. */
#ifndef BULLSCOWS_ROOT_H
#define BULLSCOWS_ROOT_H

#include "search/search.h"

typedef struct {
    Cost bound, estimate;
} Evaluation;

/* Looks one guess ahead, and into the table. */
Evaluation evaluate_set(Search *search, Set set, int depth);
/* Gives the table a lower bound that was found guess by guess. */
void store_bound(Search *search, Set set, int depth, Cost bound);
/* Gives false for a set that is quickly searched whole, and must be: its guesses have no fixed
 * order. */
bool is_splittable(const Search *search, size_t size, int depth);
/* Lists the guesses that the search would try, in order; or the `count` best by rank, if that is
 * not 0. The set has two codes or more. */
void list_guesses(Search *search, Set set, int depth, size_t count, CodeList *guesses);

/* Keeps one of each group of guesses that the set's symmetry makes alike. */
void keep_representatives(Search *search, Set set, CodeList *guesses);

typedef struct {
    Cost total;
    Code guess;   /* This is the best of those given, if the total is under the budget. */
    size_t tried; /* The total speaks of so many guesses. A whole search counts as one. */
} Result;

/* Searches the set, beginning with one of `guesses` if there are any; the first wins ties.
 * It starts no further guess once it has done `enough_work`. */
Result search_set(Search *search, Set set, int depth, Set guesses, Cost budget,
                  uint64_t enough_work);
/* Appends the best plan, or the best that begins with `guess` if that is not 0. */
void plan_set(Search *search, Set set, int depth, Code guess, CodeList *plan);

#endif
