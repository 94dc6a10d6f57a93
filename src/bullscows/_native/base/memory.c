#include "base/memory.h"

enum { LEAST_CAPACITY = 32 };

static void *resize(Interrupt *interrupt, void *items, size_t count, size_t size) {
    void *resized = count <= SIZE_MAX / 2 / size ? realloc(items, MAX(count, 1) * size) : NULL;
    if (!resized && !interrupt->stop) interrupt->stop = OUT_OF_MEMORY;
    return resized;
}

void *allocate(Interrupt *interrupt, size_t count, size_t size) {
    return resize(interrupt, NULL, count, size);
}

bool reserve(Interrupt *interrupt, void **items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) return true;
    size_t grown = MAX(needed, MAX(2 * *capacity, LEAST_CAPACITY));
    void *resized = resize(interrupt, *items, grown, size);
    if (!resized) return false;
    *items = resized;
    *capacity = grown;
    return true;
}
