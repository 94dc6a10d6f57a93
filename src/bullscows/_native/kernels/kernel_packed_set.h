/* One guess against the codes of a packed set. `length` is a constant in most callers. */

static const uint8_t SYMBOLS_IN_ORDER[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* A peg matches if the guess has more copies of its symbol than came before it in its code. */
HELPER Vector matches(Vector copies, Vector pegs, bool repeats) {
    if (!repeats) return least(lookup(copies, pegs), splat(1));
    return least(excess_over(lookup(copies, both(pegs, splat(15))), high_nibbles(pegs)), splat(1));
}

typedef struct {
    Vector symbol[MAX_LENGTH], copies;
} Guess;

HELPER Guess spread_guess(Code code, int length) {
    Guess guess;
    guess.copies = splat(0);
    UNROLL for (int place = 0; place < length; place++) {
        guess.symbol[place] = splat((int)(code >> (MASK_BITS + 4 * (length - 1 - place))) & 15);
        guess.copies = count_equal(guess.copies, guess.symbol[place], load_table(SYMBOLS_IN_ORDER));
    }
    return guess;
}

HELPER Vector answers_to(const Guess *guess, const PackedSet *packed, size_t first, int length,
                         bool repeats) {
    Vector bulls = splat(0), common = splat(0);
    UNROLL for (int place = 0; place < length; place++) {
        Vector pegs = load(packed->pegs + (size_t)place * packed->lanes + first);
        Vector symbols = repeats ? both(pegs, splat(15)) : pegs;
        bulls = count_equal(bulls, symbols, guess->symbol[place]);
        common = add(common, matches(guess->copies, pegs, repeats));
    }
    return add(lookup(load_table(packed->space->answer_base), bulls), common);
}

HELPER void split_packed_of(PackedSet *packed, Code code, const int length, bool repeats) {
    const int answers = (length + 1) * (length + 2) / 2 - 1;
    const Guess guess = spread_guess(code, length);
    const size_t size = packed->set.size;
    uint64_t *restrict members = packed->members;
    uint32_t *restrict sizes = packed->sizes;
    memset(sizes, 0, (size_t)answers * sizeof *sizes);
    for (size_t first = 0; first < size; first += LANES, members += answers) {
        const uint64_t real = lanes_below(size - first);
        Vector found[VECTORS];
        UNROLL for (int v = 0; v < VECTORS; v++) found[v] =
            answers_to(&guess, packed, first + v * WIDTH, length, repeats);
        UNROLL for (int answer = 0; answer < answers; answer++) {
            uint64_t bits = 0;
            UNROLL for (int v = 0; v < VECTORS; v++) bits |= equal_lanes(found[v], splat(answer))
                                                             << v * WIDTH;
            members[answer] = bits & real;
            sizes[answer] += (uint32_t)count_ones(bits & real);
        }
    }
}

/* Calls with the length and whether secrets repeat as constants, where that pays. */
#define SPECIALISED(space, call, ...)                                                              \
    switch (2 * (space)->length + (space)->secret.repeats) {                                       \
    case 6:                                                                                        \
    case 7: call(__VA_ARGS__, 3, true); break;                                                     \
    case 8: call(__VA_ARGS__, 4, false); break;                                                    \
    case 9: call(__VA_ARGS__, 4, true); break;                                                     \
    case 10: call(__VA_ARGS__, 5, false); break;                                                   \
    case 11: call(__VA_ARGS__, 5, true); break;                                                    \
    default: call(__VA_ARGS__, 6, true);                                                           \
    }

HELPER void write_pegs_of(PackedSet *packed, size_t first, const int length, bool repeats) {
    Lanes placed[MAX_LENGTH];
    spread_symbols(packed->set.codes + first, MIN(LANES, packed->set.size - first), length, placed);
    for (int lane = 0; lane < LANES; lane += WIDTH)
        UNROLL for (int place = 0; place < length; place++) {
            const Vector symbols = load(placed[place] + lane);
            Vector pegs = symbols;
            for (int earlier = 0; repeats && earlier < place; earlier++)
                pegs = add(pegs, both(equal(symbols, load(placed[earlier] + lane)), splat(16)));
            store(packed->pegs + (size_t)place * packed->lanes + first + lane, pegs);
        }
}

ENTRY void write_pegs(PackedSet *packed, size_t first) {
    if (!has_families(packed->space)) write_pegs_of(packed, first, packed->space->length, true);
    else SPECIALISED(packed->space, write_pegs_of, packed, first)
}

ENTRY void split_pegs(PackedSet *packed, Code guess) {
    if (!has_families(packed->space)) split_packed_of(packed, guess, packed->space->length, true);
    else SPECIALISED(packed->space, split_packed_of, packed, guess)
}

/* Scoring is symmetric, so each code can be the guess, and the lanes hold what it answers. */
HELPER void fill_answers_of(PackedSet *packed, const int length, bool repeats) {
    const int bytes = answer_bytes(length);
    uint8_t *signature = packed->answer_bits;
    for (size_t i = 0; i < packed->set.size; i++) {
        const Guess guess = spread_guess(packed->set.codes[i], length);
        for (size_t first = 0; first < packed->lanes; first += LANES, signature += bytes * LANES)
            for (int lane = 0; lane < LANES; lane += WIDTH) {
                Vector answers = answers_to(&guess, packed, first + (size_t)lane, length, repeats);
                /* Each page of 16 answers hides the other behind the top bit. */
                Vector pages[2] = {add(answers, splat(0x70)), subtract(answers, splat(16))};
                UNROLL for (int b = 0; b < bytes; b++)
                    store(signature + b * LANES + lane,
                          lookup(load_table(packed->families->answer_bit[b]), pages[b / 2]));
            }
    }
    memset(signature, 0, packed->lanes * (size_t)bytes);
}

ENTRY void fill_answers(PackedSet *packed) { SPECIALISED(packed->space, fill_answers_of, packed) }

/* It writes eight at a time, past the end too, so that the loop is easy to predict. */
ENTRY void take_group(const PackedSet *packed, int answer, Subset *subset) {
    const size_t size = packed->set.size, answers = (size_t)packed->space->answers;
    const uint64_t *members = packed->members + answer;
    uint16_t *end = subset->indices;
    for (size_t first = 0; first < size; first += LANES, members += answers) {
        uint64_t bits = subset->members[first / LANES % 4] = *members;
        uint16_t *next = end;
        end += count_ones(bits);
        do {
            UNROLL for (int i = 0; i < 8; i++, bits &= bits - 1) *next++ =
                (uint16_t)(first + (size_t)lowest_bit(bits | (uint64_t)1 << 63));
        } while (bits);
    }
    subset->size = (int)(end - subset->indices);
    subset->twins = packed->group_twins;
    for (int i = 0; i < 8; i++) end[i] = (uint16_t)size;
}

HELPER Vector count_bits(Vector bits) {
    const Vector table = load_table(BITS_IN_BYTE);
    return add(lookup(table, both(bits, splat(15))), lookup(table, high_nibbles(bits)));
}

HELPER int candidate_groups_of(const PackedSet *packed, const Subset *subset, uint8_t *group_count,
                               const int length, bool repeats) {
    const int bytes = answer_bytes(length);
    const size_t signature_size = packed->lanes * (size_t)bytes;
    Vector most = splat(0);
    (void)repeats;
    for (size_t first = 0; first < packed->lanes; first += LANES) {
        Vector seen[VECTORS][4];
        UNROLL for (int v = 0; v < VECTORS; v++) seen[v][0] = seen[v][1] = seen[v][2] = seen[v][3] =
            splat(0);
        for (int next = 0; next < subset->size; next += 6) {
            UNROLL for (int i = 0; i < 6; i++) {
                const uint8_t *signature = packed->answer_bits +
                                           subset->indices[next + i] * signature_size +
                                           first * bytes;
                UNROLL for (int v = 0; v < VECTORS; v++) {
                    UNROLL for (int b = 0; b < bytes; b++) seen[v][b] =
                        either(seen[v][b], load(signature + b * LANES + v * WIDTH));
                }
            }
        }
        UNROLL for (int v = 0; v < VECTORS; v++) {
            Vector found = count_bits(seen[v][0]);
            UNROLL for (int b = 1; b < bytes; b++) found = add(found, count_bits(seen[v][b]));
            found = only_lanes(found, subset->members[first / LANES] >> v * WIDTH);
            store(group_count + first + v * WIDTH, found);
            most = greatest(most, found);
        }
    }
    return highest(most);
}

ENTRY int candidate_groups(const PackedSet *packed, const Subset *subset, uint8_t *group_count) {
    SPECIALISED(packed->space, return candidate_groups_of, packed, subset, group_count)
}
