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
    Ply *ply = open_ply(search, position);
    if (!ply) return found;
    if (ply->packed.families) {
        Subset all;
        take_all(&ply->packed, &all);
        found.families = kernel->bound_families(&ply->packed, &all);
        found.by_families = one_ply_by_families(problem, &ply->packed, &all, depth, budget, looks);
    }
    split_packed(&ply->packed, guess);
    found.of_guess =
        bound_split(problem, &ply->packed, position, budget, ply->entries, search->interrupt);
    return found;
}

void inspect_moves(Search *search, Set set, int depth, Cost budget, CodeList *guesses) {
    const Problem *problem = search->problem;
    const Position position = make_node(problem, set, depth).position;
    const MoveRange range = {0, budget, SIZE_MAX};
    Ply *ply = open_ply(search, position);
    if (!ply) return;
    if (goes_by_groups(problem, set.size))
        list_moves_by_groups(problem, search->sweeper, &ply->packed, position, range, &ply->list);
    else list_moves(problem, search->sweeper, position, range, &ply->list);
    for (size_t i = 0; i < ply->list.size; i++)
        push_code(guesses, ply->list.moves[i].guess, search->interrupt);
}
