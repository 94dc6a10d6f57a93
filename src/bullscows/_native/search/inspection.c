#include "search/inspection.h"

#include "sweeps/family_bounds.h"
#include "search/subsets.h"

static Position with_twins(Search *search, Set set, int depth) {
    Position position = make_node(search->problem, set, depth).position;
    sweep_over(search->sweeper, set);
    if (has_symmetry(search->sweeper)) position.twins = most_twins(&search->sweeper->symmetry);
    return position;
}

static void split_evenly(Sweeper *sweeper, const PackedSet *packed, Code guess, Inspection *found) {
    const Space *space = packed->space;
    const Families *families = packed->families;
    const Multisets *list = &packed->multisets;
    size_t index = 0;
    while (count_copies(space, order_of(families, &families->members[index], 0)) !=
           count_copies(space, guess))
        index++;
    for (int common = 0; common <= space->length; common++)
        found->most_answers[common] = families->members[index].pattern->most_answers[common];
    const uint8_t *holds = holds_at(families, index);
    kernel->count_evenly(space, holds, list->multisets, list->count, sweeper->count_memory[0]);
    kernel->total_evenly(space, holds, list->multisets, list->count, sweeper->total_memory[0]);
    for (int answer = 0; answer < space->answers; answer++) {
        found->even_counts[answer] = sweeper->count_memory[0][answer][index % LANES];
        found->even_totals[answer] = (int)sweeper->total_memory[0][answer][index % LANES];
    }
}

Inspection inspect_bounds(Search *search, Set set, int depth, Code guess, Cost budget, int looks) {
    const Problem *problem = search->problem;
    const Position position = with_twins(search, set, depth);
    Inspection found = {.by_size = size_bound(problem, set.size, depth, position.max_groups),
                        .twins = position.twins};
    found.is_hopeless = has_hopeless_subset(search, position);
    found.by_sizes = one_ply_by_sizes(problem, search->sweeper, position);
    if (!has_families(problem->space))
        found.by_sweeping = one_ply_by_sweeping(problem, search->sweeper, position);
    Frame *frame = open_frame(search, position);
    if (!frame) return found;
    if (frame->packed.answer_bits) {
        Subset all;
        take_all(&frame->packed, &all);
        found.families = frame->packed.most;
        found.by_families =
            one_ply_by_families(problem, &frame->packed, &all, depth, budget, looks);
        ClassBounds classes = {.packed = &frame->packed};
        for (int common = 0; common <= problem->space->length; common++)
            found.of_classes[common] = class_bound(problem, &classes, guess, common);
    }
    if (frame->packed.families) split_evenly(search->sweeper, &frame->packed, guess, &found);
    split_packed(&frame->packed, guess);
    for (int answer = 0; frame->packed.answer_bits && answer < problem->space->answers; answer++) {
        Subset group;
        kernel->take_group(&frame->packed, answer, &group);
        if (group.size < 3) continue;
        found.group_limits[answer] =
            bound_families(&(FamilyScan){.packed = &frame->packed, .subset = &group});
        found.of_groups[answer] =
            one_ply_by_families(problem, &frame->packed, &group, depth, budget, looks);
    }
    found.of_guess = bound_split(problem, &frame->packed, position, budget, frame->entries);
    return found;
}

FamilyBounds inspect_families(Search *search, Set set) {
    const Frame *frame = open_frame(search, make_node(search->problem, set, 0).position);
    return frame && frame->packed.families ? frame->packed.most : (FamilyBounds){0, 0};
}

void inspect_moves(Search *search, Set set, int depth, Cost budget, bool by_classes,
                   CodeList *guesses) {
    const Problem *problem = search->problem;
    const Position position = with_twins(search, set, depth);
    const MoveRange range = {0, budget, SIZE_MAX, by_classes ? budget : INFINITE_COST};
    Frame *frame = open_frame(search, position);
    if (!frame) return;
    if (goes_by_groups(problem, set.size))
        list_moves_by_groups(problem, search->sweeper, &frame->packed, position, range,
                             &frame->list);
    else list_moves(problem, search->sweeper, &frame->packed, position, range, &frame->list);
    for (size_t i = 0; i < frame->list.size; i++)
        push_code(guesses, frame->list.moves[i].guess, search->interrupt);
}
