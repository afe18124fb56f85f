/* One player's game clock. It does the arithmetic; the caller measures time. Times are in milliseconds. */
#ifndef HOSHI_CLOCK_H
#define HOSHI_CLOCK_H

#include <hoshi/base.h>

typedef enum hoshi_clock_kind {
    HOSHI_CLOCK_NONE = 0,
    HOSHI_CLOCK_ABSOLUTE = 1,
    HOSHI_CLOCK_FISCHER = 2, /* `period` is added after each move */
    HOSHI_CLOCK_BYOYOMI = 3, /* after main time, `count` periods; one is lost only when it is used up */
    HOSHI_CLOCK_CANADIAN = 4 /* after main time, `count` moves in each `period` */
} hoshi_clock_kind;

typedef struct hoshi_clock {
    hoshi_clock_kind kind;
    int count;
    int64_t period;
    int64_t main_left;
    int64_t period_left;
    int count_left; /* byo-yomi periods, or moves still to play in this Canadian period */
} hoshi_clock;

/* A full clock. */
HOSHI_API hoshi_clock hoshi_clock_start(hoshi_clock_kind kind, int64_t main_time, int64_t period, int count);

/* How long the player may think about this move before losing on time; INT64_MAX without a clock. */
HOSHI_API int64_t hoshi_clock_until_flag(const hoshi_clock *clock);

/* Charges thinking time. False, with the clock at zero, if that was more than the player had. */
HOSHI_API bool hoshi_clock_spend(hoshi_clock *clock, int64_t elapsed);

/* Ends the player's turn: adds the increment, or renews the period. */
HOSHI_API void hoshi_clock_moved(hoshi_clock *clock);

#endif
