/* Each bound on its own, so that the tests can hold it against the oracle. */
#ifndef BULLSCOWS_INSPECTION_H
#define BULLSCOWS_INSPECTION_H

#include "search/nodes.h"

typedef struct {
    Cost by_size;
    Entry by_sizes, by_sweeping,
        by_families; /* These are one-ply bounds. The second is for rules without families. */
    FamilyBounds families;
    /* The rest are for the guess. */
    int even_counts[MAX_ANSWERS], even_totals[MAX_ANSWERS], of_classes[LONGEST_FAMILY + 1];
    int most_answers[LONGEST_FAMILY + 1];
    FamilyBounds group_limits[MAX_ANSWERS];
    Entry of_groups[MAX_ANSWERS]; /* These last two are for groups of three codes or more. */
    Cost of_guess;
    unsigned twins;
    bool is_hopeless;
} Inspection;

/* The set has from three to FEW_CODES codes. `budget` is where a bound may stop early. */
Inspection inspect_bounds(Search *search, Set set, int depth, Code guess, Cost budget, int looks);
/* Gives the limits of the families in a set of any size, or zeros if it gets no signatures. */
FamilyBounds inspect_families(Search *search, Set set);
/* Lists the moves whose bound is under the budget, as the search would list them. */
void inspect_moves(Search *search, Set set, int depth, Cost budget, bool by_classes,
                   CodeList *guesses);

#endif
