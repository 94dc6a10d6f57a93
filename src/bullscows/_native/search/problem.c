#include "search/problem.h"

#include "search/ordering.h"

Problem *new_problem(const Space *space, const Cost *steps, int count, bool probes,
                     size_t table_bytes) {
    Problem *problem = calloc(1, sizeof *problem);
    if (!problem) return NULL;
    problem->space = space;
    problem->probes = probes;
    for (int depth = 0; depth < 2 * MAX_DEPTH; depth++) {
        problem->steps[depth] = steps[MIN(depth, count - 1)];
        if (depth && problem->steps[depth] != problem->steps[depth - 1])
            problem->steady_depth = depth;
    }
    fit_extra_guesses(problem);
    problem->table = new_table(table_bytes);
    if (problem->table) return problem;
    free(problem);
    return NULL;
}

void free_problem(Problem *problem) {
    if (problem) free_table(problem->table);
    free(problem);
}
