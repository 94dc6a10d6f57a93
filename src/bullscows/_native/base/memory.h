/* Allocation that stops the job when it fails, so that a caller has only one failure to check. */
#ifndef BULLSCOWS_MEMORY_H
#define BULLSCOWS_MEMORY_H

#include "base/interrupt.h"

/* Gives an array for free(), or NULL with the job stopped. */
void *allocate(Interrupt *interrupt, size_t count, size_t size);
/* Makes room for `needed` items in a growing array, or gives false with the job stopped. */
bool reserve(Interrupt *interrupt, void **items, size_t *capacity, size_t needed, size_t size);

#endif
