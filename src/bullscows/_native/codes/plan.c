#include "codes/plan.h"

static PlanFault replay_from(const Space *space, Set set, Set plan, int depth, Replay *replay,
                             Interrupt *interrupt) {
    if (depth == MAX_DEPTH) return PLAN_STALLS;
    if (set.size < 2) {
        replay->wins[depth] += set.size;
        return PLAN_FITS;
    }
    if (replay->used == plan.size) return PLAN_TOO_SHORT;
    PlanFault fault = PLAN_FITS;
    Split *split = new_split(set.size, interrupt);
    if (split && split_set(space, set, plan.codes[replay->used++], split, interrupt)) {
        replay->wins[depth] += group_of(split, winning_answer(space)).size;
        for (int answer = 0; answer < winning_answer(space) && !fault && !interrupt->stop;
             answer++) {
            Set group = group_of(split, answer);
            if (group.size == set.size) fault = PLAN_STALLS;
            else if (group.size)
                fault = replay_from(space, group, plan, depth + 1, replay, interrupt);
        }
    }
    free(split);
    return fault;
}

PlanFault replay_plan(const Space *space, Set set, Set plan, Replay *replay, Interrupt *interrupt) {
    return replay_from(space, set, plan, 0, replay, interrupt);
}
