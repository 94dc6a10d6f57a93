#include "search/root.h"

#include "search/narrowing.h"
#include "search/one_step.h"

static Node open_node(Search *search, Set set, int depth) {
    Node node = make_node(search->problem, set, depth);
    bound_node(search, &node);
    return node;
}

Evaluation evaluate_set(Search *search, Set set, int depth) {
    Node node = open_node(search, set, depth);
    refine_estimate(search, &node);
    const Entry entry = node.entry;
    return (Evaluation){entry.value,
                        entry.quality == EXACT ? entry.value : MAX(entry.value, entry.estimate)};
}

void store_bound(Search *search, Set set, int depth, Cost bound) {
    Node node = open_node(search, set, depth);
    if (node.entry.quality != EXACT)
        store_node(search, &node,
                   (Entry){bound, .max_groups = node.entry.max_groups, .quality = SEARCHED});
}

bool is_splittable(const Search *search, size_t size, int depth) {
    const Position position = {.set.size = size, .depth = depth};
    return !is_trivial(search->problem, size, depth) &&
           (is_narrowed(search, position) || !goes_by_groups(search->problem, size));
}

void list_guesses(Search *search, Set set, int depth, size_t count, CodeList *guesses) {
    const Position position = make_node(search->problem, set, depth).position;
    Frame *frame = open_frame(search, position);
    if (!frame) return;
    if (count || is_narrowed(search, position))
        list_narrowed(search, frame, position, count ? count : width_for(search, set.size));
    else
        list_moves(search->problem, search->sweeper, &frame->packed, position, any_moves(SIZE_MAX),
                   &frame->list);
    for (size_t i = 0; i < frame->list.size; i++)
        push_code(guesses, frame->list.moves[i].guess, search->interrupt);
}

void keep_representatives(Search *search, Set set, CodeList *guesses) {
    Sweeper *sweeper = search->sweeper;
    size_t kept = 0;
    sweep_over(sweeper, set);
    has_symmetry(sweeper);
    for (size_t i = 0; i < guesses->size && !spend(search->interrupt, 8); i++)
        if (is_representative(sweeper->space, &sweeper->symmetry, guesses->codes[i]))
            guesses->codes[kept++] = guesses->codes[i];
    guesses->size = kept;
}

static bool tells_nothing(PackedSet *packed, Code guess) {
    if (!split_packed(packed, guess)) return true;
    for (int answer = 0; answer < winning_answer(packed->space); answer++)
        if (packed->sizes[answer] == packed->set.size) return true;
    return false;
}

Result search_set(Search *search, Set set, int depth, Set guesses, Cost budget,
                  uint64_t enough_work) {
    Interrupt *interrupt = search->interrupt;
    Node node = make_node(search->problem, set, depth);
    if (!guesses.size) {
        Cost total = search_node(search, &node, budget);
        return interrupt->stop ? (Result){budget, 0, 0} : (Result){total, 0, 1};
    }
    bound_node(search, &node);
    Result best = {INFINITE_COST, 0, 0};
    Frame *frame = open_frame(search, node.position);
    while (frame && best.tried < guesses.size && (!best.tried || interrupt->work < enough_work)) {
        const Code guess = guesses.codes[best.tried];
        Cost total = tells_nothing(&frame->packed, guess)
                         ? INFINITE_COST
                         : try_guess(search, frame, node.position, guess, MIN(budget, best.total));
        if (interrupt->stop) break;
        if (total < best.total) best = (Result){total, guess, best.tried};
        best.tried++;
    }
    return best;
}

/* The guess in the table may be for a relabelling of the set, unless the search is narrowed. */
static Code best_guess(Search *search, Set set, int depth) {
    Node node = make_node(search->problem, set, depth);
    const Cost total = search_node(search, &node, INFINITE_COST);
    if (search->interrupt->stop) return 0;
    CHECK(total < INFINITE_COST);
    /* A narrowed set is too large for a bound to be exact, so try_moves has given it a guess. */
    if (is_narrowed(search, node.position)) return node.entry.guess;
    const Entry best = try_moves(search, &node, total + 1);
    CHECK(best.quality == EXACT || search->interrupt->stop);
    return best.guess;
}

void plan_set(Search *search, Set set, int depth, Code guess, CodeList *plan) {
    const Problem *problem = search->problem;
    Interrupt *interrupt = search->interrupt;
    if (set.size < 2) return;
    if (!guess && is_trivial(problem, set.size, depth)) {
        plan_by_choosing(&(Chooser){search->sweeper, EXPECTED_SIZE, problem->probes, plan}, set, 0,
                         search->unused_wins);
        return;
    }
    if (!guess) guess = best_guess(search, set, depth);
    if (!guess) return; /* A false bound has hidden it, so the plan will fail its replay. */
    Split *split = new_split(set.size, interrupt);
    if (split && push_code(plan, guess, interrupt) &&
        split_set(problem->space, set, guess, split, interrupt))
        for (int answer = 0; answer < winning_answer(problem->space) && !interrupt->stop; answer++)
            plan_set(search, group_of(split, answer), depth + 1, 0, plan);
    free(split);
}
