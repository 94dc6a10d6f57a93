#include "layouts/families.h"

enum { BARRED_NAME = 1 << 28, KEPT_CODES = 1 << 17 };

typedef struct {
    const Space *space;
    Families *families;
    size_t capacity;
    uint8_t copies[MAX_SYMBOLS];
    Interrupt *interrupt;
} Builder;

/* `left` has the copies of each rank that are still to be placed, four bits each. */
static void list_orders(Pattern *pattern, uint32_t left, uint32_t prefix, int lowest_rank) {
    if (!left) pattern->ranks[pattern->orders++] = prefix;
    for (int rank = lowest_rank; left >> 4 * rank; rank++)
        if (left >> 4 * rank & 15)
            list_orders(pattern, left - (1u << 4 * rank), prefix << 4 | (uint32_t)rank, 0);
}

/* A segment's rows are made a place at a time: each row so far, plus each rank in that place. */
static void fill_segment(const Pattern *pattern, int length, int segment, int first_order,
                         uint8_t (*rows)[ROW]) {
    int first = segment * segment_places(length), count = 1;
    memset(rows, 0, ROW);
    for (int place = first; place < MIN(length, first + segment_places(length)); place++) {
        uint8_t placed[ROW];
        for (int lane = 0; lane < ROW; lane++)
            placed[lane] = pattern->ranks[MIN(first_order + lane, pattern->orders - 1)] >>
                               4 * (length - 1 - place) &
                           15;
        for (int rank = length; rank >= 0; rank--)
            for (int index = 0; index < count; index++) {
                uint8_t row[ROW];
                for (int lane = 0; lane < ROW; lane++)
                    row[lane] = (uint8_t)(rows[index][lane] + (placed[lane] == rank));
                memcpy(rows[rank * count + index], row, ROW);
            }
        count *= length + 1;
    }
}

/* Limits the losing answers that an order can get from the codes with each common count.
 *
 * Let X be the guess's commonest symbol, and let the guess have `others` places without it. At most
 * that many of the common symbols are not X, so the secret has at least common - others of X. Those
 * that are no bulls stand in the same `others` places. So at least common - 2 * others are bulls.
 * With every symbol in common, all bulls is the win, and one bull fewer cannot occur. */
static void limit_answers(Pattern *pattern, int length) {
    int most_copies = 0;
    for (int rank = 0; rank < length; rank++)
        most_copies = MAX(most_copies, (int)(pattern->name >> 4 * rank & 15));
    const int others = length - most_copies;
    for (int common = 0; common <= length; common++) {
        int fewest_bulls = MAX(0, common - 2 * others);
        int most_bulls = common == length ? length - 2 : common;
        pattern->most_answers[common] = (uint8_t)MAX(0, most_bulls - fewest_bulls + 1);
    }
}

static const Pattern *find_pattern(Builder *builder, uint32_t name) {
    const int length = builder->space->length;
    Pattern **slot = builder->families->patterns;
    while (*slot && (*slot)->name != name) slot++;
    CHECK(slot + 1 < builder->families->patterns + MOST_PATTERNS); /* A NULL ends the list. */
    if (*slot) return *slot;
    Pattern *pattern = allocate(builder->interrupt, 1, sizeof *pattern);
    if (!pattern) return NULL;
    *slot = pattern;
    pattern->name = name;
    pattern->orders = 0;
    list_orders(pattern, name % BARRED_NAME, 0, name >= BARRED_NAME);
    limit_answers(pattern, length);
    size_t segment_bytes = (size_t)segment_rows(length) * ROW;
    size_t segments = (size_t)((pattern->orders + ROW - 1) / ROW * segments_in(length));
    pattern->memory = allocate(builder->interrupt, 1, segments * segment_bytes + LANES);
    if (!pattern->memory) return NULL;
    uint8_t *rows = pattern->bulls = aligned(pattern->memory);
    for (int order = 0; order < pattern->orders; order += ROW)
        for (int segment = 0; segment < segments_in(length); segment++, rows += segment_bytes)
            fill_segment(pattern, length, segment, order, (uint8_t (*)[ROW])rows);
    return pattern;
}

static void add_family(Builder *builder) {
    const Space *space = builder->space;
    const int length = space->length, barred = space->guess.barred_first;
    Families *families = builder->families;
    Family family = {0};
    uint32_t name = 0;
    int ranks = 0;
    if (barred != NO_SYMBOL && builder->copies[barred]) {
        if (builder->copies[barred] == length) return;
        name = BARRED_NAME;
        family.symbol_of[ranks++] = (uint8_t)barred;
    }
    for (int copies = space->guess.repeats ? length : 1; copies; copies--)
        for (int symbol = 0; symbol < space->symbols; symbol++)
            if (builder->copies[symbol] == copies && symbol != barred)
                family.symbol_of[ranks++] = (uint8_t)symbol;
    for (int place = 0, weight = 1; place < segment_places(length); place++, weight *= length + 1) {
        memset(family.index_of[place], length * weight, 16);
        for (int rank = 0; rank < ranks; rank++)
            family.index_of[place][family.symbol_of[rank]] = (uint8_t)(rank * weight);
    }
    memset(family.pegs, family.symbol_of[0], sizeof family.pegs);
    for (int rank = 0, pegs = 0; rank < ranks; rank++) {
        uint8_t copies = builder->copies[family.symbol_of[rank]];
        name |= (uint32_t)copies << 4 * rank;
        family.copies[family.symbol_of[rank]] = families->repeats ? copies : 1;
        for (int copy = 0; copy < family.copies[family.symbol_of[rank]]; copy++)
            family.pegs[pegs++] = (uint8_t)(16 * copy + family.symbol_of[rank]);
    }
    for (int symbol = 0; symbol < space->symbols; symbol++)
        for (int copy = 0; copy < builder->copies[symbol]; copy++)
            family.in_order = append_symbol(family.in_order, symbol);
    family.pattern = find_pattern(builder, name);
    family.first_code = (uint32_t)families->orders;
    families->orders += family.pattern ? (size_t)family.pattern->orders : 0;
    if (family.pattern && reserve(builder->interrupt, (void **)&families->members,
                                  &builder->capacity, families->count + 1, sizeof family))
        families->members[families->count++] = family;
}

static void list_families(Builder *builder, int lowest_symbol, int places_left) {
    if (!places_left) add_family(builder);
    for (int symbol = lowest_symbol; places_left && symbol < builder->space->symbols; symbol++) {
        if (builder->interrupt->stop) return;
        builder->copies[symbol]++;
        list_families(builder, symbol + !builder->space->guess.repeats, places_left - 1);
        builder->copies[symbol]--;
    }
}

static void fill_tables(Families *families) {
    for (size_t index = 0; index < families->count; index++) {
        const size_t block = index / LANES, lane = index % LANES;
        write_family(families, index, families->holds + block * families->pegs,
                     families->limits + block * LIMIT_ROWS, lane);
        for (int i = 0; i < families->length; i++)
            families->users[block * MAX_SYMBOLS + families->members[index].pegs[i] % 16] |=
                (uint64_t)1 << lane;
    }
}

Families *new_families(const Space *space, Interrupt *interrupt) {
    Families *families = allocate(interrupt, 1, sizeof *families);
    if (!families) return NULL;
    *families = (Families){.length = space->length,
                           .repeats = space->secret.repeats,
                           .one_absent_serves = space->guess.repeats};
    for (int answer = 0; answer < winning_answer(space); answer++) {
        int bulls = space->bulls_of[answer], common = bulls + space->cows_of[answer];
        families->bit_of[common][answer / 8][bulls] = (uint8_t)(1 << answer % 8);
        families->answer_bit[answer / 8][answer % 16] = (uint8_t)(1 << answer % 8);
    }
    list_families(&(Builder){.space = space, .families = families, .interrupt = interrupt}, 0,
                  space->length);
    const size_t lanes = families->lanes = padded(families->count);
    const size_t pegs = families->pegs = 16 * (size_t)(space->secret.repeats ? space->length : 1);
    const size_t bytes = lanes * (pegs + LIMIT_ROWS + 1 + MAX_SYMBOLS / 8) + lanes / 8;
    families->memory = allocate(interrupt, 1, bytes + LANES);
    if (interrupt->stop) {
        free_families(families);
        return NULL;
    }
    families->holds = memset(aligned(families->memory), 0, bytes);
    families->limits = families->holds + pegs * lanes / LANES;
    families->bounds = families->limits[LIMIT_ROWS * lanes / LANES];
    families->users = (uint64_t *)(families->bounds + lanes);
    families->wanted = families->users + lanes / LANES * MAX_SYMBOLS;
    fill_tables(families);
    return families;
}

void free_families(Families *families) {
    if (!families) return;
    for (Pattern **pattern = families->patterns; *pattern; pattern++) {
        free((*pattern)->memory);
        free(*pattern);
    }
    free(families->members);
    free(families->codes);
    free(families->memory);
    free(families);
}

uint64_t representative_families(const Families *families, size_t first, const Naming *naming) {
    uint64_t lanes = UINT64_MAX;
    for (int symbol = 0; symbol < MAX_SYMBOLS; symbol++)
        if (lowest_bit(naming->twins[symbol]) == symbol)
            lanes &= gapless_families(families, first, naming->twins[symbol]);
    return lanes;
}

/* Where they are few enough to keep, a family's codes are worked out only once. */
void list_wanted(Families *families, size_t count, CodeList *out, Interrupt *interrupt) {
    if (!families->codes && families->orders <= KEPT_CODES)
        families->codes = calloc(families->orders, sizeof(Code));
    if (!reserve(interrupt, (void **)&out->codes, &out->capacity, out->size + count, sizeof(Code)))
        return;
    for (size_t first = 0; first < families->lanes && !interrupt->stop; first += LANES)
        for (uint64_t lanes = families->wanted[first / LANES]; lanes; lanes &= lanes - 1) {
            const Family *family = &families->members[first + (size_t)lowest_bit(lanes)];
            const int orders = family->pattern->orders;
            Code *next = out->codes + out->size;
            Code *kept = families->codes ? families->codes + family->first_code : next;
            if (kept == next || !*kept)
                for (int order = 0; order < orders; order++)
                    kept[order] = order_of(families, family, order);
            memmove(next, kept, (size_t)orders * sizeof(Code));
            out->size += (size_t)orders;
            spend(interrupt, 4 + (uint64_t)orders / 4);
        }
}
