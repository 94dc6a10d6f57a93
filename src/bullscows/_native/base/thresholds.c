#include "base/thresholds.h"

#define TUNED {28, 30, 46, 90, 10, 5, 256, 10, 10, 64, 600, 100000, 10000, 257, 600, 36}

Thresholds thresholds = TUNED;

void lower_thresholds(bool lower) {
    thresholds = lower ? (Thresholds){5, 7, 9, 12, 4, 1, 20, 4, 3, 14, 24, 200, 60, 2, 8, 0}
                       : (Thresholds)TUNED;
}
