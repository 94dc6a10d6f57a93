#include "kernels/packed_set.h"

#include "kernels/kernel.h"

static void write_pegs(Board *board, size_t index) {
    uint64_t copies = 0;
    for (int place = 0; place < board->space->length; place++) {
        int symbol = symbol_at(board->space, board->set.codes[index], place);
        board->pegs[(size_t)place * board->lanes + index] =
            (uint8_t)(symbol | (copies >> 4 * symbol & 15) << 4);
        copies += (uint64_t)1 << 4 * symbol;
    }
}

bool lay_out(Board *board, Set set, Families *families) {
    const Space *space = board->space;
    Watch *watch = board->watch;
    if (set.size > FEW_CODES) families = NULL;
    const size_t lanes = padded(set.size), length = (size_t)space->length;
    const size_t words = lanes / LANES * (size_t)space->answers,
                 cards = families ? set.size + 1 : 0;
    const size_t answer_size = cards * lanes * (size_t)answer_bytes(space->length);
    const size_t class_size =
        families ? cards * families->lanes * (size_t)class_bytes(space->length) : 0;
    const size_t bytes = lanes * length + answer_size + class_size;
    if (!reserve(watch, (void **)&board->memory, &board->capacity,
                 LANES + bytes + (words + set.size) * sizeof(Code), 1))
        return false;
    board->set = set;
    board->lanes = lanes;
    board->families = families;
    board->pegs = aligned(board->memory);
    board->answer_bits = board->pegs + lanes * length;
    board->classes = board->answer_bits + answer_size;
    board->members = (uint64_t *)(board->pegs + bytes);
    board->spare = board->members + words;
    for (size_t place = 1; place <= length; place++)
        memset(board->pegs + place * lanes - LANES, 0, LANES);
    for (size_t i = 0; i < set.size && !spend(watch, 2); i++) write_pegs(board, i);
    if (!spend(watch, (answer_size + class_size) / LANES) && families) kernel->deal_cards(board);
    return !watch->stop;
}

bool split_board(Board *board, Code guess) {
    kernel->split_board(board, guess);
    return !spend(board->watch, (board->lanes / LANES + 1) * (uint64_t)board->space->answers);
}

Set copy_cell(const Board *board, int answer, Code *codes) {
    const uint64_t *members = board->members + answer;
    Code *next = codes;
    for (size_t first = 0; first < board->set.size; first += LANES) {
        for (uint64_t bits = *members; bits; bits &= bits - 1)
            *next++ = board->set.codes[first + (size_t)lowest_bit(bits)];
        members += board->space->answers;
    }
    return (Set){codes, board->sizes[answer]};
}

void take_all(const Board *board, Hand *hand) {
    const size_t size = board->set.size;
    hand->size = (int)size;
    for (size_t first = 0; first < size; first += LANES)
        hand->members[first / LANES] = lanes_below(size - first);
    for (size_t i = 0; i < size + 8; i++) hand->indices[i] = (uint8_t)MIN(i, size);
}
