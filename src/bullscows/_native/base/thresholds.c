#include "base/thresholds.h"

#define TUNED {28, 30, 46, 22, 256, 10, 10, 64, 600, 257, 600, 36}

Thresholds thresholds = TUNED;

void lower_thresholds(bool lower) {
    thresholds = lower ? (Thresholds){5, 7, 9, 4, 20, 4, 3, 14, 24, 2, 8, 0} : (Thresholds)TUNED;
}
