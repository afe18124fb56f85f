#ifndef HS_STOPWATCH_H
#define HS_STOPWATCH_H

#include <time.h>

/* Seconds since some fixed moment. It never runs backwards. */
static inline double hs_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
