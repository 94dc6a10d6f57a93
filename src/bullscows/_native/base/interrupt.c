#include "base/interrupt.h"

enum { WORK_BETWEEN_CHECKS = 1 << 17, POLLS_A_SECOND = 100 };

void start_job(Interrupt *interrupt, uint64_t work_limit, bool (*poll)(void *), void *context) {
    *interrupt = (Interrupt){.work_limit = work_limit,
                             .next_check = MIN(work_limit, WORK_BETWEEN_CHECKS),
                             .poll = poll,
                             .context = context};
}

void limit_work(Interrupt *interrupt, uint64_t work_limit) {
    if (interrupt->stop == OUT_OF_WORK) interrupt->stop = RUNNING;
    interrupt->work_limit = work_limit;
    interrupt->next_check = MIN(work_limit, interrupt->next_check);
}

void check_interrupt(Interrupt *interrupt) {
    interrupt->next_check = MIN(interrupt->work_limit, interrupt->work + WORK_BETWEEN_CHECKS);
    if (interrupt->stop) return;
    if (interrupt->work >= interrupt->work_limit) {
        interrupt->stop = OUT_OF_WORK;
        return;
    }
    /* A poll takes the GIL, which can mean a wait, so the clock spaces the polls out. */
    clock_t now = clock();
    if (now > interrupt->last_poll && now - interrupt->last_poll < CLOCKS_PER_SEC / POLLS_A_SECOND)
        return;
    interrupt->last_poll = now;
    if (interrupt->poll && interrupt->poll(interrupt->context)) interrupt->stop = INTERRUPTED;
}
