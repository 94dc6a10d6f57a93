/* Limits on the groups that a family's orders make in a subset of a packed set.
 *
 * No family does better in a subset than in the whole set. So the families are sorted by their
 * limits in the whole set, and a subset looks at them a block at a time, until the rest cannot beat
 * what it has found. The first block is often enough. */
#ifndef BULLSCOWS_FAMILY_BOUNDS_H
#define BULLSCOWS_FAMILY_BOUNDS_H

#include "kernels/kernel.h"

/* This is a search for the most losing groups that a guess makes: in the most hopeful families
 * first. It has ended when `found` has reached `bound`. Start it with a packed set that has
 * signatures and a subset of that. Give it a bound that no guess passes, or call bound_families. */
typedef struct {
    PackedSet *packed;
    const Subset *subset;
    int bound;     /* The families with a higher bound are done. */
    int found;     /* Only more groups than this are of interest. */
    int by_places; /* No guess makes more, whatever the limit of its family. */
    /* So many blocks of sorted families have their limits for the subset in Families.bounds. */
    size_t blocks;
    bool has_found;
} FamilyScan;

/* It also sets the scan's bound. */
FamilyBounds bound_families(FamilyScan *scan);
/* No guess makes more groups than it returns. After so many `looks` at single families it stops,
 * but only between two bounds. */
int scan_families(FamilyScan *scan, int looks);

#endif
