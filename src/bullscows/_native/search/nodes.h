/* One thread's part in a search, and what it knows of a position without trying any guess. */
#ifndef BULLSCOWS_NODES_H
#define BULLSCOWS_NODES_H

#include "search/movegen.h"

enum { FULL_WIDTH = 0 };

typedef struct {
    Position position;
    Entry entry;
    Key key;
    bool has_key;
} Node;

/* This is room to try guesses at one depth. It is on the heap, to keep the recursion light. */
typedef struct {
    PackedSet packed;
    MoveList list;
    Entry entries[MAX_ANSWERS];
    Node groups[MAX_ANSWERS];
} Frame;

typedef struct {
    const Problem *problem;
    Sweeper *sweeper;
    Interrupt *interrupt;
    size_t width;
    /* This counts the positions that were bounded or searched, but not groups on their parent's
     * packed set. */
    uint64_t nodes;
    Frame *frames[MAX_DEPTH + 1];
    uint64_t unused_wins[MAX_DEPTH + 1];
} Search;

Search *new_search(const Problem *problem, Interrupt *interrupt);
void free_search(Search *search);

/* Sets of up to this size are searched in full, whatever the width. */
static inline size_t exact_size(const Space *space) {
    return (size_t)space->answers + (has_families(space) ? (size_t)space->answers : 1);
}

/* Where only the next three guesses cost anything, a one-ply bound is a full search. */
static inline bool is_narrowed(const Search *search, Position position) {
    return search->width != FULL_WIDTH && position.set.size > exact_size(search->problem->space) &&
           !costs_nothing(search->problem, position.depth + 3);
}

/* Such a set's moves are listed by the number of their groups, in an order that varies with the
 * budget. */
static inline bool goes_by_groups(const Problem *problem, size_t size) {
    return has_families(problem->space) && size < thresholds.wide_counts &&
           !reaches_scaled(problem, size, thresholds.counted_moves);
}

/* For such a set the size bound is exact. */
static inline bool is_trivial(const Problem *problem, size_t size, int depth) {
    return size <= 2 || costs_nothing(problem, depth);
}

Node make_node(const Problem *problem, Set set, int depth);
/* Each of these does nothing if the node is already past it. */
void look_up_node(Search *search, Node *node);
void bound_node(Search *search, Node *node);
void store_node(Search *search, Node *node, Entry entry);

/* Gives the frame with the set packed, or NULL on a stop. */
Frame *open_frame(Search *search, Position position);

#endif
