#include "codes/defences.h"

void list_reordered(const Space *space, Set set, CodeList *out, Interrupt *interrupt) {
    uint8_t held[(1 << MAX_SYMBOLS) / 8] = {0};
    for (size_t i = 0; i < set.size; i++)
        held[mask_of(set.codes[i]) / 8] |= (uint8_t)(1 << set.codes[i] % 8);
    list_codes(space, space->secret, NULL, out, interrupt);
    size_t kept = 0;
    for (size_t i = 0; i < out->size; i++)
        if (held[mask_of(out->codes[i]) / 8] >> out->codes[i] % 8 & 1)
            out->codes[kept++] = out->codes[i];
    out->size = kept;
}

void list_replaced(const Space *space, Set set, int place, unsigned among, CodeList *out,
                   Interrupt *interrupt) {
    for (size_t i = 0; i < set.size && !spend(interrupt, 8); i++)
        for (unsigned rest = replacements(space, set.codes[i], place, among); rest;
             rest &= rest - 1)
            push_code(out, replaced_symbol(space, set.codes[i], place, lowest_bit(rest)),
                      interrupt);
    if (!interrupt->stop) sort_codes(space, out, interrupt);
}
