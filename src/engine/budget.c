/* Sharing a clock's time out over the moves that are left. */
#include "rules/game.h"

#include <hoshi/engine.h>

#include <math.h>

/* A game fills about three quarters of the board, and some moves always remain. */
static double own_moves_left(const hoshi_board *board) {
    double area = board->width * board->height;
    return fmax((hoshi_board_stones(board, HOSHI_EMPTY) - area / 4) / 2, 0) + 6 + area / 20;
}

double hoshi_engine_budget(const hoshi_game *game, const hoshi_clock *clock) {
    if (clock->kind == HOSHI_CLOCK_NONE)
        return 0;
    double main_left = (double)clock->main_left / 1000, period = (double)clock->period / 1000;
    double period_left = (double)clock->period_left / 1000;
    double seconds = main_left / own_moves_left(&game->board);
    if (clock->kind == HOSHI_CLOCK_FISCHER)
        seconds = fmin(seconds + period, main_left / 2);
    else if (clock->kind == HOSHI_CLOCK_BYOYOMI && clock->count_left > 0)
        seconds += period_left;
    else if (clock->kind == HOSHI_CLOCK_CANADIAN && clock->count_left > 0)
        seconds += period_left / clock->count_left;
    /* Part of it is kept back for the last visit and the way to the clock. */
    return fmax(seconds - fmin(0.01 + seconds * 0.08, 0.7), 0.001);
}
