#include "search/inspection.h"

#include "search/subsets.h"

Inspection inspect_bounds(Search *search, Set set, int depth, Code guess, Cost budget, int looks) {
    const Problem *problem = search->problem;
    const Position position = make_node(problem, set, depth).position;
    Inspection found = {.by_size = size_bound(problem, set.size, depth, position.max_groups)};
    found.is_hopeless = has_hopeless_subset(search, position);
    found.by_sizes = one_ply_by_sizes(problem, search->sweeper, position);
    if (!has_families(problem->space))
        found.by_sweeping = one_ply_by_sweeping(problem, search->sweeper, position);
    Frame *frame = open_frame(search, position);
    if (!frame) return found;
    if (frame->packed.families) {
        Subset all;
        take_all(&frame->packed, &all);
        found.families = kernel->bound_families(&frame->packed, &all);
        found.by_families =
            one_ply_by_families(problem, &frame->packed, &all, depth, budget, looks);
    }
    split_packed(&frame->packed, guess);
    found.of_guess =
        bound_split(problem, &frame->packed, position, budget, frame->entries, search->interrupt);
    return found;
}

void inspect_moves(Search *search, Set set, int depth, Cost budget, CodeList *guesses) {
    const Problem *problem = search->problem;
    const Position position = make_node(problem, set, depth).position;
    const MoveRange range = {0, budget, SIZE_MAX};
    Frame *frame = open_frame(search, position);
    if (!frame) return;
    if (goes_by_groups(problem, set.size))
        list_moves_by_groups(problem, search->sweeper, &frame->packed, position, range,
                             &frame->list);
    else list_moves(problem, search->sweeper, position, range, &frame->list);
    for (size_t i = 0; i < frame->list.size; i++)
        push_code(guesses, frame->list.moves[i].guess, search->interrupt);
}
