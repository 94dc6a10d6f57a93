#include "base/interrupt.h"

enum { WORK_BETWEEN_CHECKS = 1 << 17, POLLS_A_SECOND = 100 };

void watch_start(Watch *watch, uint64_t work_limit, bool (*poll)(void *), void *context) {
    *watch = (Watch){.work_limit = work_limit,
                     .next_check = MIN(work_limit, WORK_BETWEEN_CHECKS),
                     .poll = poll,
                     .context = context};
}

void limit_work(Watch *watch, uint64_t work_limit) {
    if (watch->stop == OUT_OF_WORK) watch->stop = RUNNING;
    watch->work_limit = work_limit;
    watch->next_check = MIN(work_limit, watch->next_check);
}

void watch_check(Watch *watch) {
    watch->next_check = MIN(watch->work_limit, watch->work + WORK_BETWEEN_CHECKS);
    if (watch->stop) return;
    if (watch->work >= watch->work_limit) {
        watch->stop = OUT_OF_WORK;
        return;
    }
    /* A poll takes the GIL, which can mean a wait, so the clock spaces the polls out. */
    clock_t now = clock();
    if (now > watch->last_poll && now - watch->last_poll < CLOCKS_PER_SEC / POLLS_A_SECOND) return;
    watch->last_poll = now;
    if (watch->poll && watch->poll(watch->context)) watch->stop = INTERRUPTED;
}

static void *resize(Watch *watch, void *items, size_t count, size_t size) {
    void *resized = count <= SIZE_MAX / 2 / size ? realloc(items, MAX(count, 1) * size) : NULL;
    if (!resized && !watch->stop) watch->stop = OUT_OF_MEMORY;
    return resized;
}

void *allocate(Watch *watch, size_t count, size_t size) { return resize(watch, NULL, count, size); }

bool reserve(Watch *watch, void **items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) return true;
    size_t grown = MAX(needed, MAX(2 * *capacity, 32));
    void *resized = resize(watch, *items, grown, size);
    if (!resized) return false;
    *items = resized;
    *capacity = grown;
    return true;
}
