#include "search/search.h"

#include "search/budgets.h"
#include "search/narrowing.h"
#include "search/subsets.h"

enum { FIRST_MOVES = 4 }; /* So few often settle a small set, and cost far less to list than all. */
enum { ESTIMATE_MARGIN = 2, LARGEST_REFINED = 25000 };
enum { TRUSTED_SIZE = 5000 }; /* In smaller sets an estimate too often promises a false win. */
enum { LONG_WAY = 20 };       /* A way is long if it has a guess for every so many codes. */

Cost search_node(Search *search, Node *node, Cost budget) {
    /* Step 1. Cut off on what the parent already knows of this set. */
    if (node->entry.quality == EXACT || node->entry.value >= budget) return node->entry.value;

    /* Step 2. Look the set up in the transposition table, and take the one-ply bound if that has
     * none. */
    bound_node(search, node);

    /* Step 3. Unless that is a cutoff, try the moves and store the result. After an interrupt
     * every value is meaningless, and store_node drops it. */
    if (node->entry.quality != EXACT && node->entry.value < budget)
        store_node(search, node, try_moves(search, node, budget));
    return search->interrupt->stop ? INFINITE_COST : node->entry.value;
}

/* A move whose bound reaches the best total cannot beat it, and nothing beats the node's bound. */
static void try_list(Search *search, const Node *node, Frame *frame, Entry *best) {
    const MoveList *list = &frame->list;
    for (size_t i = 0; i < list->size && best->value > node->entry.value; i++) {
        const Move move = list->moves[i];
        if (move.bound >= best->value) continue;
        const Cost total = try_guess(search, frame, node->position, move.guess, best->value);
        if (search->interrupt->stop) return;
        CHECK(total >= MIN(best->value, node->entry.value));
        if (total < best->value) *best = (Entry){total, {move.guess}, best->max_groups, EXACT};
    }
}

Entry try_moves(Search *search, const Node *node, Cost budget) {
    const Problem *problem = search->problem;
    const Position position = node->position;
    const Cost lowest = node->entry.value;
    Entry best = {budget, .max_groups = node->entry.max_groups, .quality = SEARCHED};
    Frame *frame = open_frame(search, position);
    if (!frame) return best;
    MoveList *list = &frame->list;

    /* Step 4. Generate the moves in stages, since the first stage often makes the second needless.
     */
    if (is_narrowed(search, position)) {
        /* Under a width there is one stage: the best few by rank. */
        list_narrowed(search, frame, position, width_for(search, position.set.size));
    } else if (goes_by_groups(problem, position.set.size)) {
        /* In a small set, first a few moves that could meet the node's bound. */
        MoveRange range = {.ceiling = lowest + 1, .limit = FIRST_MOVES, .budget = budget};
        list_moves_by_groups(problem, search->sweeper, &frame->packed, position, range, list);
        try_list(search, node, frame, &best);
        if (best.value <= lowest) return best;
        /* A full list may have left some of its range out, so that range is listed again. */
        const bool was_complete = list->size < FIRST_MOVES;
        range = (MoveRange){.floor = was_complete ? range.ceiling : 0,
                            .ceiling = best.value,
                            .limit = SIZE_MAX,
                            .budget = budget};
        list->size = 0;
        if (range.floor < range.ceiling)
            list_moves_by_groups(problem, search->sweeper, &frame->packed, position, range, list);
    } else {
        /* In a larger one, first those whose bound is near the estimate, or below. */
        const Cost hope = MAX(node->entry.estimate, lowest) + ESTIMATE_MARGIN;
        MoveRange range = {.ceiling = MIN(budget, hope), .limit = SIZE_MAX, .budget = budget};
        if (position.set.size >= thresholds.wide_counts) range.ceiling = budget;
        list_moves(problem, search->sweeper, &frame->packed, position, range, list);
        try_list(search, node, frame, &best);
        if (best.value <= range.ceiling) return best;
        range = (MoveRange){
            .floor = range.ceiling, .ceiling = best.value, .limit = SIZE_MAX, .budget = best.value};
        list_moves(problem, search->sweeper, &frame->packed, position, range, list);
    }
    try_list(search, node, frame, &best);
    return best;
}

/* Makes nodes of the groups that need more work, smallest first, and returns their number. */
static int open_groups(const Problem *problem, Frame *frame, int depth) {
    const PackedSet *packed = &frame->packed;
    Code *spare = packed->spare;
    int count = 0;
    for (int answer = 0; answer < winning_answer(problem->space); answer++) {
        const Entry entry = frame->entries[answer];
        if (entry.quality == EXACT || costs_nothing(problem, depth)) continue;
        Set set = copy_group(packed, answer, spare);
        spare += set.size;
        Node *group = frame->groups + count++;
        for (; group > frame->groups && group[-1].position.set.size > set.size; group--)
            *group = group[-1];
        *group = (Node){.position = {set, depth, entry.max_groups, false, packed->group_twins},
                        .entry = entry};
    }
    return count;
}

void refine_estimate(Search *search, Node *node) {
    const size_t size = node->position.set.size;
    if (search->width != FULL_WIDTH || node->entry.quality == EXACT || size > LARGEST_REFINED ||
        !has_rough_estimate(search->problem, size))
        return;
    Node narrowest = make_node(search->problem, node->position.set, node->position.depth);
    search->width = 1;
    const Cost total = search_node(search, &narrowest, INFINITE_COST);
    search->width = FULL_WIDTH;
    node->entry.estimate = MIN(node->entry.estimate, total);
}

/* Gives the way from its bound up to its estimate. */
static Cost room_of(Entry entry) {
    return entry.quality == EXACT ? 0 : MAX(0, entry.estimate - entry.value);
}

static Cost room_in(const Node *groups, int count) {
    Cost room = 0;
    for (int i = 0; i < count; i++) room += room_of(groups[i].entry);
    return room;
}

/* Searches each large group only as far as its share of what the total lacks; see budgets.h. */
static Cost raise_by_shares(Search *search, Node *groups, int count, Cost total, Cost budget) {
    Share shares[MAX_ANSWERS];
    for (int i = 0; i < count; i++) {
        shares[i] = (Share){groups[i].position.set.size, 0};
        if (reaches_scaled(search->problem, shares[i].size, thresholds.shared_budget))
            shares[i].room = room_of(groups[i].entry);
    }
    if (count < 2 ||
        !reaches_scaled(search->problem, shares[count - 2].size, thresholds.shared_budget))
        return total;
    for (int i = 0; i < count && total < budget; i++) {
        if (!shares[i].room) continue;
        const Cost share =
            share_of(shares + i, count - i, budget - total, search->problem->space->answers);
        const Cost before = groups[i].entry.value;
        total += search_node(search, &groups[i], before + share) - before;
    }
    return total;
}

/* `total` is always a lower bound for the guess: what the set pays for it, plus a bound for each
 * group. Ever dearer steps raise it, until it reaches the budget or is exact. */
Cost try_guess(Search *search, Frame *frame, Position position, Code guess, Cost budget) {
    const Problem *problem = search->problem;

    /* Step 5. Split the set. Bound the groups by their sizes, and the small ones by one ply.
     * Most guesses fall here, before any group is copied out. */
    if (!split_packed(&frame->packed, guess)) return INFINITE_COST;
    Cost total = bound_split(problem, &frame->packed, position, budget, frame->entries);
    if (total >= budget) return MIN(total, INFINITE_COST);
    const int count = open_groups(problem, frame, position.depth + 1);
    Node *const first = frame->groups, *const end = first + count;
    /* Every group is smaller than the set, or the search would never end. */
    CHECK(!count || end[-1].position.set.size < position.set.size);

    /* Step 6. Under a cap, refute the guess if a hard subset of a group cannot be won in time. */
    for (int i = count - 1; i >= 0; i--)
        if (has_hopeless_subset(search, first[i].position)) return INFINITE_COST;

    /* Step 7. Give each group that step 5 bounded only by size its entry from the table, or else
     * its one-ply bound. That gains least for its price in groups of a middle size, so they come
     * last. */
    for (Node *low = first, *high = end; low < high && total < budget;) {
        const bool is_small =
            !reaches_scaled(problem, low->position.set.size, thresholds.counted_one_ply);
        Node *group = is_small ? low++ : --high;
        total -= group->entry.value;
        if (group->entry.quality == BY_SIZE) bound_node(search, group);
        total += group->entry.value;
    }

    /* Step 8. Try to refute the guess by raising each large group a part of the way. Only a long
     * way is worth better estimates. */
    if (budget < INFINITE_COST && budget - total > (Cost)position.set.size / LONG_WAY)
        for (Node *group = first; group < end; group++) refine_estimate(search, group);
    const bool is_likely = budget == INFINITE_COST || (position.set.size >= TRUSTED_SIZE &&
                                                       total + room_in(first, count) < budget);
    if (total < budget && !is_likely) total = raise_by_shares(search, first, count, total, budget);

    /* Step 9. Search the groups in full. A group's budget is what the others' bounds leave: at or
     * past it, the guess is refuted. If it is likely to beat the budget, the large groups come
     * first: a cap binds in them, and they leave the most in the table for the others. */
    for (int i = 0; i < count && total < budget; i++) {
        Node *group = is_likely ? end - 1 - i : first + i;
        total -= group->entry.value;
        total += search_node(search, group, budget == INFINITE_COST ? budget : budget - total);
    }
    return MIN(total, INFINITE_COST);
}
