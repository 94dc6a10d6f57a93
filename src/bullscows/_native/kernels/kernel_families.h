/* Whole families of guesses against a subset; families.h has the idea. */

enum { ROW_VECTORS = ROW / WIDTH };

/* This is each code of a packed set as one family sees it. */
typedef struct {
    uint8_t index[3][FEW_CODES + 1], common[FEW_CODES + 1];
} Reading;

HELPER void read_codes(const Family *family, const PackedSet *packed, size_t start, size_t size,
                       Reading *reading, const int length, bool repeats) {
    const int places = segment_places(length);
    size_t first = 0;
    do {
        Vector common = splat(0), index = splat(0);
        UNROLL for (int place = 0; place < length; place++) {
            Vector pegs = load(packed->pegs + (size_t)place * packed->lanes + start + first);
            Vector digit = lookup(load_table(family->index_of[place % places]), pegs);
            index = place % places ? add(index, digit) : digit;
            if (place % places == places - 1 || place == length - 1)
                store(reading->index[place / places] + first, index);
            common = add(common, matches(load_table(family->copies), pegs, repeats));
        }
        store(reading->common + first, common);
    } while ((first += WIDTH) < size);
}

HELPER Vector row_groups(const Families *families, const uint8_t *bulls, const Reading *reading,
                         const Subset *subset, uint8_t *group_count, const int vectors,
                         const int length) {
    const int bytes = answer_bytes(length), segments = segments_in(length);
    Vector seen[ROW_VECTORS][4], most = splat(0);
    UNROLL for (int v = 0; v < vectors; v++) seen[v][0] = seen[v][1] = seen[v][2] = seen[v][3] =
        splat(0);
    for (const uint16_t *next = subset->indices, *end = next + subset->size; next < end; next++) {
        const uint8_t *rows[3], (*bit_of)[16] = families->bit_of[reading->common[*next]];
        UNROLL for (int s = 0; s < segments; s++) rows[s] =
            bulls + ((size_t)s * segment_rows(length) + reading->index[s][*next]) * ROW;
        UNROLL for (int v = 0; v < vectors; v++) {
            Vector sum = load(rows[0] + v * WIDTH);
            UNROLL for (int s = 1; s < segments; s++) sum = add(sum, load(rows[s] + v * WIDTH));
            UNROLL for (int b = 0; b < bytes; b++) seen[v][b] =
                either(seen[v][b], lookup(load_table(bit_of[b]), sum));
        }
    }
    UNROLL for (int v = 0; v < vectors; v++) {
        Vector found = count_bits(seen[v][0]);
        UNROLL for (int b = 1; b < bytes; b++) found = add(found, count_bits(seen[v][b]));
        store(group_count + v * WIDTH, found);
        most = greatest(most, found);
    }
    return most;
}

HELPER Vector family_groups_of(const PackedSet *packed, const Subset *subset, const Family *family,
                               uint8_t *group_count, const int length, bool repeats) {
    const size_t row_bytes = (size_t)segments_in(length) * segment_rows(length) * ROW;
    const int orders = family->pattern->orders, few = (24 + WIDTH - 1) / WIDTH;
    const uint8_t *bulls = family->pattern->bulls;
    const Families *families = packed->families;
    Reading reading;
    read_codes(family, packed, 0, packed->set.size, &reading, length, repeats);
    if (length <= 4 || orders <= few * WIDTH)
        return row_groups(families, bulls, &reading, subset, group_count, few, length);
    if (VECTORS > few && orders <= LANES)
        return row_groups(families, bulls, &reading, subset, group_count, VECTORS, length);
    Vector most = splat(0);
    for (int order = 0; order < (length == 5 ? ROW : orders); order += ROW, bulls += row_bytes)
        most = greatest(most, row_groups(families, bulls, &reading, subset, group_count + order,
                                         ROW_VECTORS, length));
    return most;
}

ENTRY uint64_t lanes_at_least(const uint8_t *lanes, int limit) {
    uint64_t found = 0;
    UNROLL for (int lane = 0; lane < LANES; lane += WIDTH) found |=
        equal_lanes(least(load(lanes + lane), splat(limit)), splat(limit)) << lane;
    return found;
}

ENTRY uint64_t lanes_equal(const uint8_t *lanes, int value) {
    uint64_t found = 0;
    UNROLL for (int lane = 0; lane < LANES; lane += WIDTH) found |=
        equal_lanes(load(lanes + lane), splat(value)) << lane;
    return found;
}

ENTRY int family_groups(const PackedSet *packed, const Subset *subset, const Family *family,
                        uint8_t *group_count) {
    Vector most;
    SPECIALISED(packed->space, most = family_groups_of, packed, subset, family, group_count)
    return highest(most);
}

/* Within a class only the bulls vary, so few answers need a count. No bulls is what they leave. */
HELPER void count_class(const Space *space, const uint8_t *bulls, const Reading *reading,
                        const uint64_t *members, size_t size, int lane,
                        Lanes (*counts)[MAX_ANSWERS], const int common, const int vectors,
                        const int length) {
    Vector found[ROW_VECTORS][LONGEST_FAMILY + 1];
    int codes = 0;
    UNROLL for (int v = 0; v < vectors; v++) {
        UNROLL for (int b = 1; b <= common; b++) found[v][b] = splat(0);
    }
    for (size_t first = 0; first < size; first += LANES) {
        uint64_t bits = members[first / LANES];
        codes += count_ones(bits);
        for (; common && bits; bits &= bits - 1) {
            const size_t i = first + (size_t)lowest_bit(bits);
            UNROLL for (int v = 0; v < vectors; v++) {
                Vector sum = splat(0);
                UNROLL for (int s = 0; s < segments_in(length); s++) sum =
                    add(sum, load(bulls +
                                  ((size_t)s * segment_rows(length) + reading->index[s][i]) * ROW +
                                  lane + v * WIDTH));
                UNROLL for (int b = 1; b <= common; b++) if (common < length || b != length - 1)
                    found[v][b] = common == 1 ? add(found[v][b], sum)
                                              : count_equal(found[v][b], sum, splat(b));
            }
        }
    }
    UNROLL for (int v = 0; v < vectors; v++) {
        Lanes *block = counts[(lane + v * WIDTH) / LANES];
        Vector rest = splat(codes);
        UNROLL for (int b = 1; b <= common; b++) if (common < length || b != length - 1) {
            store(block[space->answer_of[b][common]] + (lane + v * WIDTH) % LANES, found[v][b]);
            rest = subtract(rest, found[v][b]);
        }
        store(block[common] + (lane + v * WIDTH) % LANES, rest);
    }
}

HELPER void count_classes(const Space *space, const uint8_t *bulls, const Reading *reading,
                          size_t size, int lane, Lanes (*counts)[MAX_ANSWERS], const int vectors,
                          const int length) {
    UNROLL for (int common = 0; common <= length; common++) {
        uint64_t members[4];
        for (size_t first = 0; first < size; first += LANES) {
            uint64_t bits = 0;
            UNROLL for (int v = 0; v < VECTORS; v++) bits |=
                equal_lanes(load(reading->common + first + v * WIDTH), splat(common)) << v * WIDTH;
            members[first / LANES] = bits & lanes_below(size - first);
        }
        count_class(space, bulls, reading, members, size, lane, counts, common, vectors, length);
    }
}

HELPER void count_family_of(const PackedSet *packed, const Family *family, int order, size_t first,
                            size_t size, Lanes (*counts)[MAX_ANSWERS], const int length,
                            bool repeats) {
    const uint8_t *bulls =
        family->pattern->bulls + (size_t)order * segments_in(length) * segment_rows(length);
    const int orders = MIN(ROW, family->pattern->orders - order), most = MIN(4, ROW_VECTORS);
    Reading reading;
    read_codes(family, packed, first, padded(size), &reading, length, repeats);
    if (length <= 4 || orders <= LANES)
        count_classes(packed->space, bulls, &reading, size, 0, counts, VECTORS, length);
    else
        for (int lane = 0; lane < ROW; lane += most * WIDTH)
            count_classes(packed->space, bulls, &reading, size, lane, counts, most, length);
}

ENTRY void count_family(const PackedSet *packed, const Family *family, int order, size_t first,
                        size_t size, Lanes (*counts)[MAX_ANSWERS]) {
    SPECIALISED(packed->space, count_family_of, packed, family, order, first, size, counts)
}
