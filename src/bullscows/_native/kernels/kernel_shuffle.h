/* Counting by byte shuffles, for up to five places. `length` is a constant in each caller. */

HELPER int losing_answers(int length) { return (length + 1) * (length + 2) / 2 - 2; }

/* Five places have slots up to 30. Each page hides the other's slots behind the top bit. */
HELPER Vector on_page(Vector slots, int length, bool second) {
    if (length < 5) return slots;
    return second ? subtract(slots, splat(16)) : add(slots, splat(0x70));
}

/* A lookup counts four answers at once, in the fields of a Tally. */
HELPER void tally_three(const Layout *layout, const Vector *slots, Tally *nibbles, int tables,
                        int length) {
    UNROLL for (int t = 0; t < tables; t++) {
        Vector table = load_table(layout->field_of[t]);
        Vector fields = lookup(table, on_page(slots[0], length, t == 4));
        UNROLL for (int i = 1; i < 3; i++) fields =
            add(fields, lookup(table, on_page(slots[i], length, t == 4)));
        nibbles[t].whole = add(nibbles[t].whole, fields);
        nibbles[t].moved = add(nibbles[t].moved, odd_fields(fields));
    }
}

HELPER void tally_nibbles(Tally *bytes, Vector nibbles) {
    bytes->whole = add(bytes->whole, nibbles);
    bytes->moved = add(bytes->moved, high_nibbles(nibbles));
}

HELPER void count_by_shuffling(const Layout *layout, const uint8_t *block, const RowOffset *rows,
                               size_t size, Lanes *counts, const int length) {
    enum { NIBBLE_COUNT = 15, NO_SLOT = 29 };
    const int losing = losing_answers(length), tables = length == 3 ? 2 : length == 4 ? 3 : 5;
    for (int lane = 0; lane < LANES; lane += WIDTH) {
        Tally bytes[5][2];
        Vector slot_bits = splat(0);
        UNROLL for (int t = 0; t < tables; t++) bytes[t][0] = bytes[t][1] =
            (Tally){splat(0), splat(0)};
        for (size_t first = 0; first < size; first += NIBBLE_COUNT) {
            Tally nibbles[5];
            UNROLL for (int t = 0; t < tables; t++) nibbles[t] = (Tally){splat(0), splat(0)};
            const RowOffset *row = rows + first * length;
            for (int left = (int)MIN(size - first, NIBBLE_COUNT); left > 0; left -= 3) {
                Vector slots[3];
                UNROLL for (int i = 0; i < 3; i++, row += length) {
                    slots[i] = i < left ? slots_of(block + lane, row, length) : splat(NO_SLOT);
                    if (length == 4) slot_bits = either(slot_bits, slots[i]);
                }
                tally_three(layout, slots, nibbles, tables, length);
            }
            UNROLL for (int t = 0; t < tables; t++) {
                tally_nibbles(&bytes[t][0],
                              subtract(nibbles[t].whole, doubled(nibbles[t].moved, 2)));
                tally_nibbles(&bytes[t][1], nibbles[t].moved);
            }
        }
        Vector rest = splat((int)size);
        UNROLL for (int t = 0; t < tables; t++) {
            UNROLL for (int field = 0; field < 4; field++) {
                Tally tally = bytes[t][field % 2];
                Vector count =
                    field / 2 ? tally.moved : subtract(tally.whole, doubled(tally.moved, 4));
                store(counts[4 * t + field - (t == 4)] + lane, count);
                rest = subtract(rest, count);
            }
        }
        /* The win has no field. With four places the answer before it has none either. */
        Vector wins = length == 4 ? least(both(slot_bits, splat(0x80)), splat(1)) : rest;
        if (length == 4) store(counts[losing - 1] + lane, subtract(rest, wins));
        store(counts[losing] + lane, wins);
    }
}

HELPER size_t find_groups_by_shuffling(const Layout *layout, const uint8_t *block, size_t blocks,
                                       const RowOffset *rows, size_t size, int needed,
                                       uint8_t *group_count, const int length) {
    const int tables = (losing_answers(length) + 7) / 8;
    const RowOffset *end = rows + size * length;
    Vector table[3];
    UNROLL for (int t = 0; t < tables; t++) table[t] = load_table(layout->bit_of[t]);
    for (size_t index = 0; index < blocks; index++, block += layout->block_bytes) {
        Vector seen[VECTORS][3];
        UNROLL for (int v = 0; v < VECTORS; v++) seen[v][0] = seen[v][1] = seen[v][2] = splat(0);
        for (const RowOffset *row = rows; row < end; row += length) {
            UNROLL for (int v = 0; v < VECTORS; v++) {
                Vector slots = slots_of(block + v * WIDTH, row, length);
                UNROLL for (int t = 0; t < tables; t++) seen[v][t] =
                    either(seen[v][t], lookup(table[t], on_page(slots, length, t == 2)));
            }
        }
        Vector found[VECTORS], most = splat(0);
        UNROLL for (int v = 0; v < VECTORS; v++) {
            found[v] = count_bits(seen[v][0]);
            UNROLL for (int t = 1; t < tables; t++) found[v] =
                add(found[v], count_bits(seen[v][t]));
            most = greatest(most, found[v]);
        }
        if (any_at_least(most, needed)) {
            UNROLL for (int v = 0; v < VECTORS; v++) store(group_count + v * WIDTH, found[v]);
            return index;
        }
    }
    return blocks;
}

ENTRY void count_answers(const Layout *layout, const uint8_t *block, const RowOffset *rows,
                         size_t size, Lanes *counts) {
    switch (layout->length) {
    case 3: count_by_shuffling(layout, block, rows, size, counts, 3); break;
    case 4: count_by_shuffling(layout, block, rows, size, counts, 4); break;
    case 5: count_by_shuffling(layout, block, rows, size, counts, 5); break;
    default: count_by_comparing(layout, block, rows, size, counts);
    }
}

ENTRY size_t find_groups(const Layout *layout, const uint8_t *block, size_t blocks,
                         const RowOffset *rows, size_t size, int needed, uint8_t *group_count) {
    switch (layout->length) {
    case 3:
        return find_groups_by_shuffling(layout, block, blocks, rows, size, needed, group_count, 3);
    case 4:
        return find_groups_by_shuffling(layout, block, blocks, rows, size, needed, group_count, 4);
    case 5:
        return find_groups_by_shuffling(layout, block, blocks, rows, size, needed, group_count, 5);
    default:
        return find_groups_by_comparing(layout, block, blocks, rows, size, needed, group_count);
    }
}
