/* Uniformly random games, as fast as they can be played. */
#include "board/board.h"

static inline bool worth_playing(const hoshi_board *board, hoshi_color color, hoshi_point point) {
    return hs_neighbors(board, point, HOSHI_EMPTY) > 0 ||
           (!hs_board_is_eye(board, color, point) && !hs_board_is_suicide(board, color, point));
}

int hoshi_board_playout(hoshi_board *board, hoshi_color to_move, uint64_t *seed) {
    uint16_t empty[HOSHI_MAX_AREA + 1];
    int empty_count = 0;
    HS_EACH_POINT(board, point) {
        if (board->color[point] == HOSHI_EMPTY)
            empty[empty_count++] = (uint16_t)point;
    }
    int most_moves = 4 * board->width * board->height;
    int moves = 0;
    hoshi_point ko = 0;
    for (int passes = 0; passes < 2 && moves < most_moves; moves++, to_move = hs_opponent(to_move)) {
        hoshi_point chosen = HOSHI_PASS;
        for (int left = empty_count; left > 0;) {
            int index = hs_random_below(seed, left);
            hoshi_point point = empty[index];
            if (point != ko && worth_playing(board, to_move, point)) {
                chosen = point;
                empty[index] = empty[--empty_count];
                break;
            }
            empty[index] = empty[--left];
            empty[left] = (uint16_t)point;
        }
        if (chosen == HOSHI_PASS) {
            passes++;
            ko = 0;
            continue;
        }
        hs_effect effect = hs_board_play(board, to_move, chosen, empty + empty_count);
        empty_count += effect.captured;
        ko = effect.ko;
        passes = 0;
    }
    return moves;
}
