/* Showing how a dead string is captured, where reading could not prove it: the net plays both sides. */
#include "engine/judge/judge.h"
#include "rules/game.h"

#include <math.h>
#include <string.h>

enum {
    DEFENCES = 6 /* more would only make the sequence longer */
};

/* Marks the points within two steps of the string at `stone`: 2 for its liberties, else 1. */
static void mark_surroundings(const hoshi_board *board, hoshi_point stone, uint8_t *near) {
    memset(near, 0, HOSHI_POINTS);
    hoshi_point liberties[HOSHI_MAX_AREA];
    int count = hs_board_liberties(board, stone, HOSHI_MAX_AREA, liberties);
    for (int i = 0; i < 4 * count; i++)
        near[liberties[i / 4] + hs_sides[i % 4]] = 1;
    HS_EACH_STONE(board, stone, member) {
        for (int i = 0; i < 4; i++) {
            hoshi_point side = member + hs_sides[i], escape[3];
            int left = hs_is_stone(board, side) ? hs_board_liberties(board, side, 3, escape) : 0;
            while (left > 0 && left < 3)
                near[escape[--left]] = 1;
        }
    }
    for (int i = 0; i < count; i++)
        near[liberties[i]] = 2;
}

/* The net's favourite near the string. The attacker leans to its liberties, or it might never be taken. */
static hoshi_point local_move(hoshi_judge *judge, const hoshi_game *game, hoshi_color color,
                              hoshi_point stone) {
    const hoshi_board *board = &game->board;
    bool attacks = board->color[stone] != color;
    if (attacks && hs_in_atari(board, stone) &&
        hoshi_game_check(game, color, hs_atari_liberty(board, stone)) == HOSHI_LEGAL)
        return hs_atari_liberty(board, stone);
    uint8_t near[HOSHI_POINTS];
    mark_surroundings(board, stone, near);
    hs_net_input input = {.board = board, .to_move = color, .rules = hoshi_rules_find("chinese")};
    hs_net_output output;
    hs_evaluate(judge->evaluator, &input, 0, &output);
    hoshi_point best = HOSHI_PASS;
    float best_appeal = -INFINITY;
    HS_EACH_POINT(board, point) {
        if (!near[point] || hoshi_game_check(game, color, point) != HOSHI_LEGAL ||
            hs_board_is_suicide(board, color, point) || hs_board_is_eye(board, color, point))
            continue;
        bool sacrifice = hs_board_self_atari(board, color, point);
        float appeal =
            output.policy[point] + (attacks && near[point] == 2 ? 4.0F : 0) - (sacrifice ? 3.0F : 0);
        if (appeal > best_appeal && (attacks || !sacrifice)) {
            best_appeal = appeal;
            best = point;
        }
    }
    return best;
}

int hs_demonstrate_capture(hoshi_judge *judge, const hoshi_game *game, hoshi_point stone, hoshi_move *moves) {
    hoshi_game *copy = hoshi_game_copy(game);
    hoshi_color owner = (hoshi_color)game->board.color[stone], color = owner;
    int count = 0, defences = DEFENCES;
    for (; copy && count < HOSHI_MAX_SEQUENCE && copy->board.color[stone] == owner; count++) {
        hoshi_point point =
            color != owner || defences-- > 0 ? local_move(judge, copy, color, stone) : HOSHI_PASS;
        if (point == HOSHI_PASS && count > 0 && moves[count - 1].point == HOSHI_PASS)
            break;
        moves[count] = (hoshi_move){color, point};
        hoshi_game_replay(copy, color, point);
        color = hs_opponent(color);
    }
    bool captured = copy && copy->board.color[stone] != owner;
    hoshi_game_free(copy);
    return captured ? count : 0;
}
