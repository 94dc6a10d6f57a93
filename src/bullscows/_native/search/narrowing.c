#include "search/narrowing.h"

enum { LEAST_WIDTH = 3 };

/* Width pays most in small sets, where a guess is cheap to refute, so larger sets get less. */
size_t width_for(const Search *search, size_t size) {
    size_t answers = (size_t)search->problem->space->answers, width = search->width;
    size_t divisor = size <= answers * answers ? 1 : size <= 5 * answers * answers ? 4 : 32;
    return MIN(width, MAX(LEAST_WIDTH, width / divisor));
}

void list_narrowed(Search *search, Frame *frame, Position position, size_t count) {
    MoveRange range = any_moves(2 * count - 1);
    /* What is known of the groups may vary, and the list must not. */
    position.max_groups = search->problem->space->answers;
    position.twins = 0;
    list_moves(search->problem, search->sweeper, &frame->packed, position, range, &frame->list);
    frame->list.size = MIN(frame->list.size, range.limit);
    keep_distinct(&frame->packed, count, &frame->list);
}
