#include <hoshi/clock.h>

static bool has_overtime(const hoshi_clock *clock) {
    return (clock->kind == HOSHI_CLOCK_BYOYOMI || clock->kind == HOSHI_CLOCK_CANADIAN) && clock->period > 0 &&
           clock->count_left > 0;
}

hoshi_clock hoshi_clock_start(hoshi_clock_kind kind, int64_t main_time, int64_t period, int count) {
    return (hoshi_clock){.kind = kind,
                         .count = count,
                         .period = period,
                         .main_left = main_time,
                         .period_left = period,
                         .count_left = count};
}

int64_t hoshi_clock_until_flag(const hoshi_clock *clock) {
    if (clock->kind == HOSHI_CLOCK_NONE)
        return INT64_MAX;
    if (!has_overtime(clock))
        return clock->main_left;
    int64_t spare = clock->kind == HOSHI_CLOCK_BYOYOMI ? (clock->count_left - 1) * clock->period : 0;
    return clock->main_left + clock->period_left + spare;
}

bool hoshi_clock_spend(hoshi_clock *clock, int64_t elapsed) {
    if (clock->kind == HOSHI_CLOCK_NONE)
        return true;
    if (elapsed >= hoshi_clock_until_flag(clock)) {
        clock->main_left = clock->period_left = 0;
        clock->count_left = 0;
        return false;
    }
    int64_t from_main = elapsed < clock->main_left ? elapsed : clock->main_left;
    clock->main_left -= from_main;
    if (!has_overtime(clock))
        return true;
    clock->period_left -= elapsed - from_main;
    while (clock->period_left <= 0 && clock->count_left > 1) {
        clock->count_left--;
        clock->period_left += clock->period;
    }
    return true;
}

void hoshi_clock_moved(hoshi_clock *clock) {
    if (clock->kind == HOSHI_CLOCK_FISCHER)
        clock->main_left += clock->period;
    if (!has_overtime(clock) || clock->main_left > 0)
        return;
    if (clock->kind == HOSHI_CLOCK_BYOYOMI) {
        clock->period_left = clock->period;
    } else if (--clock->count_left == 0) {
        clock->count_left = clock->count;
        clock->period_left = clock->period;
    }
}
