#include "search/nodes.h"

#include "codes/canonical.h"
#include "search/budgets.h"

Search *new_search(const Problem *problem, Interrupt *interrupt) {
    Search *search = allocate(interrupt, 1, sizeof *search);
    if (!search) return NULL;
    *search =
        (Search){problem, new_sweeper(problem->space, interrupt), interrupt, .width = FULL_WIDTH};
    if (search->sweeper) return search;
    free(search);
    return NULL;
}

void free_search(Search *search) {
    if (!search) return;
    for (int depth = 0; depth <= MAX_DEPTH; depth++) {
        Frame *frame = search->frames[depth];
        if (frame) free_packed(&frame->packed), free(frame->list.moves), free(frame);
    }
    free_sweeper(search->sweeper);
    free(search);
}

Frame *open_frame(Search *search, Position position) {
    CHECK(position.depth <= MAX_DEPTH);
    Frame **frame = &search->frames[position.depth];
    if (!*frame) {
        if (!(*frame = allocate(search->interrupt, 1, sizeof **frame))) return NULL;
        (*frame)->packed =
            (PackedSet){.space = search->problem->space, .interrupt = search->interrupt};
        (*frame)->list = (MoveList){0};
    }
    Families *families = families_of(search->sweeper);
    if (!pack_set(&(*frame)->packed, position.set, families)) return NULL;
    (*frame)->packed.twins = position.twins;
    return *frame;
}

Node make_node(const Problem *problem, Set set, int depth) {
    const int group_count = problem->space->answers;
    Quality quality = is_trivial(problem, set.size, depth) ? EXACT : BY_SIZE;
    return (Node){.position = {set, depth, group_count, false, 0},
                  .entry = {size_bound(problem, set.size, depth, group_count),
                            .max_groups = group_count, .quality = quality}};
}

static void learn(Node *node, Entry entry) {
    node->entry = better_entry(node->entry, entry);
    node->position.max_groups = node->entry.max_groups;
}

/* A narrowed search breaks ties by code, so its result does not carry over to a relabelling. */
static Key key_for(const Search *search, Position *position) {
    const Problem *problem = search->problem;
    uint64_t salt = (uint64_t)1 << 63 | (uint64_t)MIN(position->depth, problem->steady_depth);
    if (is_narrowed(search, *position))
        return add_to_key(key_of(position->set), salt | (uint64_t)search->width << 16);
    return add_to_key(
        canonical_key(problem->space, position->set, &position->is_asymmetric, search->interrupt),
        salt);
}

void look_up_node(Search *search, Node *node) {
    Entry entry;
    if (node->has_key || node->entry.quality == EXACT) return;
    node->key = key_for(search, &node->position);
    node->has_key = true;
    if (tt_look_up(search->problem->table, node->key, &entry)) learn(node, entry);
}

void store_node(Search *search, Node *node, Entry entry) {
    CHECK(node->has_key);
    if (search->interrupt->stop) return;
    search->nodes++;
    learn(node, entry);
    tt_store(search->problem->table, node->key, node->position.set.size, node->entry);
}

static Entry one_ply_bound(Search *search, Position position) {
    const Problem *problem = search->problem;
    const size_t size = position.set.size;
    /* In a small set the excess is next to nothing, and counting groups is far faster. */
    const bool is_wide = size >= thresholds.wide_counts;
    const bool by_sizes = is_wide || reaches_scaled(problem, size, thresholds.counted_one_ply);
    if (is_wide || reaches_scaled(problem, size, thresholds.every_answer) ||
        !has_families(problem->space))
        return (by_sizes ? one_ply_by_sizes : one_ply_by_sweeping)(problem, search->sweeper,
                                                                   position);
    Frame *frame = open_frame(search, position);
    if (!frame) return (Entry){0};
    Subset subset;
    take_all(&frame->packed, &subset);
    const Entry entry = one_ply_by_families(problem, &frame->packed, &subset, position.depth,
                                            INFINITE_COST, 1 << 20);
    if (!by_sizes || entry.quality == EXACT) return entry;
    /* A lower limit raises the excess. */
    position.max_groups = MIN(position.max_groups, entry.max_groups);
    return better_entry(entry, one_ply_by_sizes(problem, search->sweeper, position));
}

void bound_node(Search *search, Node *node) {
    look_up_node(search, node);
    if (node->entry.quality != BY_SIZE) return;
    const Position position = node->position;
    Entry entry = one_ply_bound(search, position);
    entry.estimate = estimate_total(search->problem, position.set.size, position.depth, entry);
    store_node(search, node, entry);
}
