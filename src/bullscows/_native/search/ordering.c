#include "search/ordering.h"

#include "base/logarithm.h"

enum { FULL_WEIGHT = 16 };

/* This is size * log2(1 + (size / scale)^2) / 6, with scale = 0.55 * answers, times 2^8. It follows
 * the optimal totals of classic positions from 3 to 1440 codes within a few percent. */
static int64_t smooth_extra_guesses(uint64_t size, int answers) {
    uint64_t scale = 11 * (uint64_t)answers, scaled = 20 * size;
    uint64_t log = fixed_log2(scale * scale + scaled * scaled) - fixed_log2(scale * scale);
    return (int64_t)((size * log / 6) >> (LOG_FRACTION_BITS - 8)) * GUESS_UNIT;
}

void fit_extra_guesses(Problem *problem) {
    int answers = problem->space->answers;
    uint32_t knot = 2;
    int64_t slope = 0, height = 0;
    for (int k = 0; k < KNOTS; k++) {
        uint32_t next = MAX(knot + 1, (knot * 10 + 3) / 7);
        int64_t next_height = smooth_extra_guesses(next, answers);
        int64_t next_slope = MAX(slope, ((next_height - height) / (next - knot) + 128) >> 8);
        problem->knots[k] = knot;
        problem->slopes[k] = (uint16_t)(next_slope - slope);
        knot = next;
        height = next_height;
        slope = next_slope;
    }
}

Cost extra_guesses(const Problem *problem, size_t size) {
    uint64_t sum = 0;
    for (int k = 0; k < KNOTS && problem->knots[k] < size; k++)
        sum += (uint64_t)problem->slopes[k] * (size - problem->knots[k]);
    return (Cost)(sum / GUESS_UNIT);
}

/* Ranks follow the costs, but never ignore a number: flat costs still get short games. */
Curve rank_curve(const Problem *problem, Position position) {
    const Cost *steps = problem->steps + position.depth + 1;
    Cost largest = 1;
    int weights[3];
    for (int i = 0; i < 3; i++)
        if (steps[i] < INFINITE_COST) largest = MAX(largest, steps[i]);
    for (int i = 0; i < 3; i++)
        weights[i] =
            steps[i] >= largest ? FULL_WEIGHT : 1 + (int)((FULL_WEIGHT - 1) * steps[i] / largest);
    Curve curve = {.count = 1, .knots = {1}};
    curve.miss = (uint8_t)(GUESS_UNIT * weights[0] / FULL_WEIGHT);
    curve.slopes[0] = (uint8_t)(GUESS_UNIT * weights[1] / FULL_WEIGHT);
    /* A good guess leaves no larger group, so the later knots would only cost time. */
    for (int k = 0; k + 2 < KNOTS && problem->knots[k] <= position.set.size / 2 + 1; k++) {
        curve.knots[curve.count] = problem->knots[k];
        curve.slopes[curve.count++] =
            (uint8_t)MIN(255, (problem->slopes[k] * weights[2] + FULL_WEIGHT - 1) / FULL_WEIGHT);
    }
    return curve;
}

static bool comes_before(Move move, Move other) {
    return move.rank < other.rank || (move.rank == other.rank && move.guess < other.guess);
}

static void insert_moves(MoveList *list) {
    for (size_t i = 1; i < list->size; i++) {
        Move move = list->moves[i], *slot = list->moves + i;
        for (; slot > list->moves && comes_before(move, slot[-1]); slot--) *slot = slot[-1];
        *slot = move;
    }
}

static uint64_t key_of_move(Move move, bool by_rank) {
    return by_rank ? move.rank : move.guess >> MASK_BITS;
}

/* Moves with equal keys keep their order. The list has room for a second copy. */
static void radix_sort(MoveList *list, bool by_rank, Interrupt *interrupt) {
    enum { DIGIT_BITS = 6, DIGITS = 1 << DIGIT_BITS };
    const size_t size = list->size;
    Move *from = list->moves, *to = from + size;
    uint64_t lowest = UINT64_MAX, spread = 0;
    for (size_t i = 0; i < size; i++) lowest = MIN(lowest, key_of_move(from[i], by_rank));
    for (size_t i = 0; i < size; i++) spread |= key_of_move(from[i], by_rank) - lowest;
    for (int shift = spread ? lowest_bit(spread) : 64;
         shift < 64 && spread >> shift && !spend(interrupt, size); shift += DIGIT_BITS) {
        size_t next[DIGITS + 1] = {0};
        for (size_t i = 0; i < size; i++)
            next[((key_of_move(from[i], by_rank) - lowest) >> shift) % DIGITS + 1]++;
        for (int digit = 0; digit < DIGITS; digit++) next[digit + 1] += next[digit];
        for (size_t i = 0; i < size; i++)
            to[next[((key_of_move(from[i], by_rank) - lowest) >> shift) % DIGITS]++] = from[i];
        Move *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != list->moves) memcpy(list->moves, from, size * sizeof *from);
}

void sort_moves(MoveList *list, Interrupt *interrupt) {
    if (list->size <= 16) {
        insert_moves(list);
    } else if (reserve(interrupt, (void **)&list->moves, &list->capacity, 2 * list->size,
                       sizeof(Move))) {
        radix_sort(list, false, interrupt);
        radix_sort(list, true, interrupt);
    }
}

/* The hash is equal for two guesses that make the same groups, under whatever answers. */
static uint64_t hash_groups(PackedSet *packed, Code guess) {
    const size_t answers = (size_t)packed->space->answers;
    uint64_t hash = 0;
    split_packed(packed, guess);
    for (size_t answer = 0; answer + 1 < answers; answer++) {
        uint64_t group = 0;
        for (size_t word = 0; word < packed->lanes / LANES; word++)
            group = scramble(group + packed->members[word * answers + answer]);
        hash += group;
    }
    return hash;
}

/* Guesses with the same groups have the same rank, so only runs of one rank are compared. */
void keep_distinct(PackedSet *packed, size_t width, MoveList *list) {
    enum { RECENT = 64 };
    uint64_t hashes[RECENT], run_rank = UINT64_MAX;
    size_t kept = 0, in_run = 0;
    for (size_t i = 0; i < list->size && kept < width && !packed->interrupt->stop; i++) {
        const Move move = list->moves[i];
        bool is_new = true;
        if (move.rank != run_rank) in_run = 0;
        run_rank = move.rank;
        if (in_run ||
            (kept + 1 < width && i + 1 < list->size && list->moves[i + 1].rank == run_rank)) {
            uint64_t hash = hash_groups(packed, move.guess);
            for (size_t seen = 0; seen < MIN(in_run, RECENT); seen++)
                is_new &= hashes[seen] != hash;
            if (is_new) hashes[in_run++ % RECENT] = hash;
        }
        if (is_new) list->moves[kept++] = move;
    }
    list->size = kept;
}
