/* The sizes from which another way of working pays. No total depends on them, so tests lower
 * them to send small sets, which brute force can check, down the paths made for large ones. */
#ifndef BULLSCOWS_THRESHOLDS_H
#define BULLSCOWS_THRESHOLDS_H

#include "base/compiler.h"

typedef struct {
    /* In codes for every ten answers that the rules have: */
    size_t counted_moves;   /* moves are judged by their groups' sizes, not only by their number */
    size_t own_packing;     /* a group is bounded alone, not on the packed set of its parent */
    size_t counted_one_ply; /* a one-ply bound goes by sizes too */
    size_t every_answer;    /* and by them alone, since some guess gets nearly every answer */
    size_t shared_budget;   /* a group is searched only as far as its share of a budget */
    size_t class_bound;     /* in tenths of max_groups: a larger group gets its class bounded */
    /* In codes: */
    size_t wide_counts;    /* groups are counted in words, not bytes */
    size_t families_first; /* a one-ply bound bounds the families before it tries the candidates */
    size_t move_symmetry;  /* symmetric moves are left out of a list */
    size_t some_symmetry;  /* most symmetric guesses are dropped before a sweep */
    size_t all_symmetry;   /* and all of them */

    size_t symmetric_pairs; /* of a guess and a code, from which a sweep looks for symmetry */
    size_t symmetric_codes; /* times the copies of a guess, from which that beats the families */
    size_t thinning;        /* guesses from which that is done in bulk */
    size_t own_list;        /* demand from which absent symbols get their own list of guesses */
    size_t family_size;     /* orders from which the average family is best counted on its own */
} Thresholds;

extern Thresholds thresholds;

/* Not while anything runs. */
void lower_thresholds(bool lower);

#endif
