#include "duel/expectimax.h"

enum {
    EXHAUSTIVE = 1000, /* a depth that never runs out */
    INNER_WIDTH = 9,
    FINALISTS = 4,
    FEW_FOR_EXACT = 20, /* codes of both sides; with more, items rule an exact search out */
};
/* A move that trails the best by more than this, one turn deep, is not searched deeper. */
#define MARGIN (CERTAIN / 32)
/* Sums of rounded values may differ by so much, and still be equal. */
#define ROUNDING 256

static const Score UNKNOWN_SCORE = {-1, false};

static Score value_of_turn(DuelSearch *search, const Duel *duel, int depth);

void free_duel_search(DuelSearch *search) {
    free_moves(&search->moves);
    free(search->table);
}

static bool has_stopped(const DuelSearch *search) { return search->moves.beliefs.interrupt->stop; }

static Transposition *slot_for(const DuelSearch *search, uint64_t key) {
    for (size_t index = (size_t)scramble(key);; index++) {
        Transposition *slot = &search->table[index & (search->capacity - 1)];
        if (!slot->key || slot->key == key) return slot;
    }
}

static void store(DuelSearch *search, Transposition entry) {
    if (2 * search->count >= search->capacity) {
        const size_t old_capacity = search->capacity, capacity = MAX(1024, 2 * old_capacity);
        Transposition *old = search->table;
        Transposition *table = allocate(search->moves.beliefs.interrupt, capacity, sizeof entry);
        if (!table) return;
        search->table = memset(table, 0, capacity * sizeof entry);
        search->capacity = capacity;
        for (size_t i = 0; i < old_capacity; i++)
            if (old[i].key) *slot_for(search, old[i].key) = old[i];
        free(old);
    }
    Transposition *slot = slot_for(search, entry.key);
    search->count += !slot->key;
    *slot = entry;
}

static bool is_last_guess(const Duel *duel) { return duel->guesses_left == 1; }

static bool wins_by_a_hit(const Duel *duel) {
    return !duel->must_hit && (duel->is_second || !duel->has_draws);
}

/* The mover's value once a guess has left it with this belief; with none, once it has hit. */
static Score value_after(DuelSearch *search, const Duel *duel, Belief *belief, int depth) {
    if (duel->must_hit) return (Score){belief ? 0 : CERTAIN / 2, true};
    if (!belief && wins_by_a_hit(duel)) return (Score){CERTAIN, true};
    const int left = duel->guesses_left - (duel->is_second && duel->guesses_left < NO_LIMIT);
    if (!left) return (Score){CERTAIN / 2, true};
    Duel next = {duel->rivals, belief,           duel->rival_items, duel->items,
                 left,         !duel->is_second, duel->has_draws,   false};
    if (!belief) next = (Duel){next.own, next.own, next.items & ATTACKS, 0, 1, true, true, true};
    const Score score = value_of_turn(search, &next, depth - (depth < EXHAUSTIVE));
    return (Score){CERTAIN - score.value, score.is_exact};
}

/* Star1: no group is worth more than `ideal`, so it stops once the value cannot exceed `alpha`. */
static Score value_of_chance(DuelSearch *search, const Duel *duel, const Chance *chance, int depth,
                             Score ideal, Value alpha) {
    if (!chance) return UNKNOWN_SCORE;
    const Score hit = chance->hit ? value_after(search, duel, NULL, depth) : ideal;
    Value sum = chance->hit * hit.value + (chance->total - chance->hit) * ideal.value;
    bool is_exact = hit.is_exact && ideal.is_exact;
    for (int i = 0; i < chance->count && sum / chance->total > alpha; i++) {
        const Outcome outcome = chance->outcomes[i];
        const Score score = value_after(search, duel, outcome.belief, depth);
        if (has_stopped(search)) return UNKNOWN_SCORE;
        sum -= outcome.weight * (ideal.value - score.value);
        is_exact &= score.is_exact;
    }
    return (Score){sum / chance->total, is_exact};
}

/* A miss can do no better than to leave one code, unless the rival can then alter its secret. */
static Score ideal_miss(DuelSearch *search, const Duel *duel) {
    const Belief *own = duel->own;
    if (duel->rival_items & DEFENCES) return (Score){CERTAIN, true};
    Belief *one =
        belief_for(&search->moves.beliefs, (Odds){{own->odds.set.codes, 1}, NULL}, 1, own);
    return one ? value_after(search, duel, one, EXHAUSTIVE) : UNKNOWN_SCORE;
}

/* The likeliest code. On a last guess nothing else counts. */
static Score value_of_hitting(DuelSearch *search, const Duel *duel, Score miss, int depth) {
    const Belief *own = duel->own;
    const Score hit = value_after(search, duel, NULL, depth);
    const Value gain = (hit.value - miss.value) * (Value)own->odds.weights[own->likeliest];
    return (Score){miss.value + gain / own->total / own->scale,
                   hit.is_exact && miss.is_exact && !own->is_rough};
}

static void note_guess(Analysis *root, const Belief *own, Code guess, Value value) {
    if (root && value > root->by_guess + ROUNDING) root->guess = guess, root->by_guess = value;
    if (root && value > root->by_candidate + ROUNDING && contains(own->odds.set, guess))
        root->candidate = guess, root->by_candidate = value;
}

/* Every guess, candidates first, until one is as good as any can be. */
static Score try_all_guesses(DuelSearch *search, const Duel *duel, Analysis *root) {
    Belief *own = duel->own;
    const Score ideal = ideal_miss(search, duel);
    const Value beta = value_of_hitting(search, duel, ideal, EXHAUSTIVE).value - ROUNDING;
    Score best = {-1 - ROUNDING, !own->is_rough};
    list_guesses_for(&search->moves, own, CANDIDATES_LISTED);
    for (size_t i = 0; best.value < beta && !spend(search->moves.beliefs.interrupt, 8); i++) {
        if (i == own->guess_count) list_guesses_for(&search->moves, own, ALL_LISTED);
        if (i == own->guess_count)
            return (Score){best.value, best.is_exact && own->listing == ALL_LISTED};
        const Chance *chance = after_guess(&search->moves, own, i);
        const Value alpha = root && chance && chance->hit ? root->by_candidate : best.value;
        const Score score = value_of_chance(search, duel, chance, EXHAUSTIVE, ideal, alpha);
        note_guess(root, own, own->guesses[i].code, score.value);
        best = (Score){MAX(best.value, score.value), best.is_exact && score.is_exact};
    }
    return best;
}

/* The promising guesses one turn deep, and then the best few of them in full depth. */
static Score try_promising_guesses(DuelSearch *search, const Duel *duel, int depth, size_t width,
                                   Analysis *root) {
    Belief *own = duel->own;
    const Score most = {CERTAIN, true};
    Value values[PROMISING], best = -1, best_at_first = -1;
    list_guesses_for(&search->moves, own, PROMISING_LISTED);
    const size_t count = MIN(width, own->guess_count);
    for (size_t i = 0; i < count && !has_stopped(search); i++) {
        const Chance *chance = after_guess(&search->moves, own, i);
        values[i] = value_of_chance(search, duel, chance, 1, most, -1).value;
        best_at_first = MAX(best_at_first, values[i]);
    }
    for (size_t i = 0; i < count && !has_stopped(search); i++) {
        int better = 0;
        for (size_t other = 0; depth > 1 && other < count; other++)
            better += values[other] > values[i] || (values[other] == values[i] && other < i);
        if (depth > 1 && (better >= FINALISTS || values[i] < best_at_first - MARGIN) &&
            (i || !root))
            continue;
        const Chance *chance = after_guess(&search->moves, own, i);
        const Value value =
            depth > 1 ? value_of_chance(search, duel, chance, depth, most, -1).value : values[i];
        note_guess(root, own, own->guesses[i].code, value);
        best = MAX(best, value);
    }
    return (Score){best, false};
}

/* The seed picks among codes that are equally likely, so that none is always guessed last. */
static Code draw_likeliest(const Moves *moves, const Belief *belief) {
    const Odds odds = belief->odds;
    Code drawn = odds.set.codes[belief->likeliest];
    for (size_t i = belief->likeliest + 1; i < odds.set.size; i++) {
        const Code code = odds.set.codes[i];
        const bool is_as_likely = odds.weights[i] == odds.weights[belief->likeliest];
        if (is_as_likely && scramble(code + moves->seed) < scramble(drawn + moves->seed))
            drawn = code;
    }
    return drawn;
}

/* The second half of a turn. `root` gets the best guesses, if it is not NULL. */
static Score value_of_guessing(DuelSearch *search, const Duel *duel, int depth, size_t width,
                               Analysis *root) {
    Belief *own = duel->own;
    if (is_certain(own) || is_last_guess(duel)) {
        const Score miss =
            is_certain(own) ? (Score){0, true} : value_after(search, duel, own, depth);
        const Score score = value_of_hitting(search, duel, miss, depth);
        if (root) note_guess(root, own, draw_likeliest(&search->moves, own), score.value);
        return score;
    }
    return depth == EXHAUSTIVE ? try_all_guesses(search, duel, root)
                               : try_promising_guesses(search, duel, depth, width, root);
}

static Score value_of_use(DuelSearch *search, const Duel *duel, int use, int depth, size_t width) {
    const int item = search->moves.uses[use].item;
    const bool is_attack = item & ATTACKS, rival_moves = !(is_last_guess(duel) && duel->is_second);
    if (!is_attack && (!rival_moves || duel->rivals->scale > 1)) return (Score){-1, !rival_moves};
    const Chance *chance = after_use(&search->moves, is_attack ? duel->own : duel->rivals, use);
    if (!chance || !chance->total || (is_attack && chance->count == 1)) return (Score){-1, true};
    Score sum = {0, true};
    for (int i = 0; i < chance->count; i++) {
        const Outcome outcome = chance->outcomes[i];
        if (!outcome.belief) continue;
        Duel next = *duel;
        next.items &= ~item;
        *(is_attack ? &next.own : &next.rivals) = outcome.belief;
        const Score score = value_of_guessing(search, &next, depth, width, NULL);
        sum = (Score){sum.value + outcome.weight * score.value, sum.is_exact && score.is_exact};
    }
    return (Score){sum.value / chance->total, sum.is_exact};
}

/* The first half of a turn: the best of each use of an item, and of none. */
static Score try_items(DuelSearch *search, const Duel *duel, int depth, Analysis *root) {
    Moves *moves = &search->moves;
    const bool is_pruned = depth > 1 && depth < EXHAUSTIVE;
    const size_t width = root ? PROMISING : INNER_WIDTH;
    Score best = value_of_guessing(search, duel, depth, width, root);
    Value at_first[MOST_USES], best_at_first = -1;
    if (is_pruned) best_at_first = value_of_guessing(search, duel, 1, width, NULL).value;
    for (int pass = !is_pruned; pass < 2; pass++)
        for (int use = 0; use < moves->use_count && !has_stopped(search); use++) {
            const int item = moves->uses[use].item;
            if (!pass) at_first[use] = -1;
            if (!(duel->items & item)) continue;
            if (!root && best.is_exact && best.value == CERTAIN) return best;
            if (pass && is_pruned && at_first[use] < best_at_first - MARGIN) {
                if (root && at_first[use] >= 0)
                    root->by_use[use] = MAX(0, best.value + at_first[use] - best_at_first);
                best.is_exact = false;
                continue;
            }
            if (!root && depth < EXHAUSTIVE && item == SHOT && use != best_shot(moves, duel->own)) {
                best.is_exact = false;
                continue;
            }
            const size_t narrower = item & ATTACKS ? width / 3 : width;
            const Score score = value_of_use(search, duel, use, pass ? depth : 1, narrower);
            if (!pass) {
                best_at_first = MAX(best_at_first, at_first[use] = score.value);
                continue;
            }
            if (root) root->by_use[use] = score.value;
            best = (Score){MAX(best.value, score.value), best.is_exact && score.is_exact};
        }
    return best;
}

static Score value_of_turn(DuelSearch *search, const Duel *duel, int depth) {
    /* Step 1. A player who knows the code wins, unless the rival may still draw. */
    if (is_certain(duel->own) && wins_by_a_hit(duel)) return (Score){CERTAIN, true};

    /* Step 2. At the horizon, ask the network, unless next to nothing is left to search. */
    const bool is_plain_end = is_last_guess(duel) && !(duel->items | duel->rival_items);
    if (depth <= 0 && !is_plain_end && !duel->must_hit && !is_certain(duel->own))
        return (Score){evaluate_duel(search->evaluator, &search->moves, duel), false};
    depth = MAX(depth, 1);

    /* Step 3. Look the position up in the transposition table. */
    const uint64_t key = (uint64_t)rest_of(duel) << 2 * ID_BITS |
                         (uint64_t)duel->own->id << ID_BITS | duel->rivals->id;
    const Transposition *known = search->table ? slot_for(search, key) : NULL;
    if (known && known->key && known->depth >= depth)
        return (Score){known->value, known->depth > EXHAUSTIVE};

    /* Step 4. Try the moves, and store the result. */
    const Score score = try_items(search, duel, depth, NULL);
    if (!spend(search->moves.beliefs.interrupt, 16))
        store(search, (Transposition){key, score.value, score.is_exact ? EXHAUSTIVE + 1 : depth});
    return score;
}

static Score value_of_guess(DuelSearch *search, const Duel *duel, Code guess, int depth) {
    const Chance *chance = split_by_guess(&search->moves, duel->own, guess);
    Score score = value_of_chance(search, duel, chance, depth, (Score){CERTAIN, true}, -1);
    score.is_exact &= !duel->own->is_rough;
    return score;
}

static Analysis analyse_at(DuelSearch *search, const Duel *duel, Request request, int depth) {
    Analysis root = {.depth = depth, .by_guess = -CERTAIN, .by_candidate = -CERTAIN};
    memset(root.by_use, 0xFF, sizeof root.by_use);
    if (request.only_guess) {
        root.score = value_of_guess(search, duel, request.only_guess, depth);
        note_guess(&root, duel->own, request.only_guess, root.score.value);
    } else if (request.may_use_item) {
        root.score = try_items(search, duel, depth, &root);
    } else {
        root.score = value_of_guessing(search, duel, depth, PROMISING, &root);
    }
    root.is_found = !has_stopped(search);
    return root;
}

Analysis analyse_duel(DuelSearch *search, Duel duel, Request request) {
    Interrupt *interrupt = search->moves.beliefs.interrupt;
    const size_t codes = duel.own->odds.set.size + duel.rivals->odds.set.size;
    Analysis best = {0};
    if (search->evaluator) best = analyse_at(search, &duel, request, 1);
    if (best.score.is_exact || interrupt->stop) return best;

    const uint64_t limit = interrupt->work + MIN(request.work, UINT64_MAX / 2);
    if (!(duel.items | duel.rival_items) || codes <= FEW_FOR_EXACT) {
        limit_work(interrupt, limit - (search->evaluator ? request.work / 2 : 0));
        const Analysis exact = analyse_at(search, &duel, request, EXHAUSTIVE);
        if (exact.is_found && exact.score.is_exact) best = exact;
    }
    limit_work(interrupt, limit);
    for (int depth = 2; search->evaluator && depth <= request.deepest; depth++) {
        if (best.score.is_exact || interrupt->stop) break;
        const Analysis deeper = analyse_at(search, &duel, request, depth);
        if (deeper.is_found) best = deeper;
    }
    limit_work(interrupt, UINT64_MAX);
    return best;
}
