#include "search/root.h"

#include "search/narrowing.h"
#include "search/one_step.h"

static Node open_node(Search *search, Set set, int depth) {
    Node node = make_node(search->problem, set, depth);
    glance_at_node(search, &node);
    return node;
}

Outlook look_at_set(Search *search, Set set, int depth) {
    const Node node = open_node(search, set, depth);
    const Fact fact = node.fact;
    return (Outlook){fact.value,
                     fact.stage == SOLVED ? fact.value : MAX(fact.value, fact.estimate)};
}

void note_bound(Search *search, Set set, int depth, Cost bound) {
    Node node = open_node(search, set, depth);
    if (node.fact.stage != SOLVED)
        record(search, &node, (Fact){bound, .parts = node.fact.parts, .stage = SEARCHED});
}

bool is_divisible(const Search *search, size_t size, int depth) {
    const Position position = {.set.size = size, .depth = depth};
    return !is_trivial(search->problem, size, depth) &&
           (is_narrowed(search, position) || !goes_by_parts(search->problem, size));
}

void list_guesses(Search *search, Set set, int depth, size_t count, CodeList *guesses) {
    const Position position = make_node(search->problem, set, depth).position;
    Level *level = open_level(search, position);
    if (!level) return;
    if (count || is_narrowed(search, position))
        list_narrowed(search, level, position, count ? count : width_for(search, set.size));
    else
        list_moves(search->problem, search->sweeper, position,
                   (Request){0, INFINITE_COST, SIZE_MAX}, &level->list);
    for (size_t i = 0; i < level->list.size; i++)
        push_code(guesses, level->list.moves[i].guess, search->watch);
}

void keep_representatives(Search *search, Set set, CodeList *guesses) {
    Sweeper *sweeper = search->sweeper;
    size_t kept = 0;
    sweep_over(sweeper, set);
    has_symmetry(sweeper);
    for (size_t i = 0; i < guesses->size && !spend(search->watch, 8); i++)
        if (is_representative(sweeper->space, &sweeper->symmetry, guesses->codes[i]))
            guesses->codes[kept++] = guesses->codes[i];
    guesses->size = kept;
}

static bool tells_nothing(Board *board, Code guess) {
    if (!split_board(board, guess)) return true;
    for (int answer = 0; answer < winning_answer(board->space); answer++)
        if (board->sizes[answer] == board->set.size) return true;
    return false;
}

Finding search_set(Search *search, Set set, int depth, Set guesses, Cost budget,
                   uint64_t enough_work) {
    Watch *watch = search->watch;
    Node node = make_node(search->problem, set, depth);
    if (!guesses.size) {
        if (!is_divisible(search, set.size, depth)) limit_work(watch, UINT64_MAX);
        Cost total = search_node(search, &node, budget);
        return watch->stop ? (Finding){budget, 0, 0} : (Finding){total, 0, 1};
    }
    glance_at_node(search, &node);
    Finding best = {INFINITE_COST, 0, 0};
    Level *level = open_level(search, node.position);
    while (level && best.tried < guesses.size && (!best.tried || watch->work < enough_work)) {
        const Code guess = guesses.codes[best.tried];
        Cost total = tells_nothing(&level->board, guess)
                         ? INFINITE_COST
                         : try_guess(search, level, node.position, guess, MIN(budget, best.total));
        if (watch->stop) break;
        if (total < best.total) best = (Finding){total, guess, best.tried};
        best.tried++;
    }
    return best;
}

/* The guess in the table may be for a relabelling of the set, unless the search is narrowed. */
static Code best_guess(Search *search, Set set, int depth) {
    Node node = make_node(search->problem, set, depth);
    const Cost total = search_node(search, &node, INFINITE_COST);
    if (search->watch->stop) return 0;
    CHECK(total < INFINITE_COST);
    if (is_narrowed(search, node.position)) return node.fact.guess;
    const Fact best = try_moves(search, &node, total + 1);
    CHECK(best.stage == SOLVED || search->watch->stop);
    return best.guess;
}

void plan_set(Search *search, Set set, int depth, Code guess, CodeList *plan) {
    const Problem *problem = search->problem;
    Watch *watch = search->watch;
    if (set.size < 2) return;
    if (!guess && is_trivial(problem, set.size, depth)) {
        plan_by_choosing(&(Chooser){search->sweeper, EXPECTED_SIZE, problem->probes, plan}, set, 0,
                         search->unused_wins);
        return;
    }
    if (!guess) guess = best_guess(search, set, depth);
    if (!guess) return; /* a false bound hid it; the plan will fail its replay */
    Split *split = new_split(set.size, watch);
    if (split && push_code(plan, guess, watch) &&
        split_set(problem->space, set, guess, split, watch))
        for (int answer = 0; answer < winning_answer(problem->space) && !watch->stop; answer++)
            plan_set(search, cell_of(split, answer), depth + 1, 0, plan);
    free(split);
}
