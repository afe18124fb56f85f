#include "support/diagram.h"

#include "board/board.h"

#include <stdio.h>
#include <string.h>

/* Fills `symbols`, a map, and the size. */
static void read_diagram(const char *diagram, char *symbols, int *width, int *height) {
    int x = 0, y = 0;
    memset(symbols, 0, HOSHI_POINTS);
    *width = *height = 0;
    for (const char *c = diagram; *c; c++) {
        if (*c == '/') {
            x = 0;
            y++;
        } else if (*c != ' ') {
            symbols[hoshi_point_at(x++, y)] = *c;
            *width = x > *width ? x : *width;
            *height = y + 1;
        }
    }
}

hoshi_game *game_from_diagram(const char *rules, const char *diagram) {
    char symbols[HOSHI_POINTS];
    int width, height;
    read_diagram(diagram, symbols, &width, &height);
    hoshi_game *game =
        hoshi_game_new(width, height, hoshi_rules_find(rules), hoshi_rules_find(rules)->komi, NULL);
    assert_non_null(game);
    for (hoshi_point point = 0; point < HOSHI_POINTS; point++) {
        if (symbols[point] && strchr("XxOo", symbols[point]))
            assert_true(
                hoshi_game_setup(game, point, strchr("Xx", symbols[point]) ? HOSHI_BLACK : HOSHI_WHITE));
    }
    return game;
}

void dead_in_diagram(const char *diagram, uint8_t dead[HOSHI_POINTS]) {
    char symbols[HOSHI_POINTS];
    int width, height;
    read_diagram(diagram, symbols, &width, &height);
    for (hoshi_point point = 0; point < HOSHI_POINTS; point++)
        dead[point] = symbols[point] == 'x' || symbols[point] == 'o';
}

hoshi_point vertex(const hoshi_game *game, const char *text) {
    const hoshi_board *board = hoshi_game_board(game);
    hoshi_point point = HOSHI_NO_POINT;
    assert_true(hoshi_vertex_parse(text, board->width, board->height, &point));
    return point;
}

static void expect_moves(hoshi_game *game, const char *moves, hoshi_legality expected,
                         hoshi_legality (*move)(hoshi_game *, hoshi_color, hoshi_point)) {
    char color, text[HOSHI_VERTEX_SIZE];
    for (int used; sscanf(moves, " %c %7s%n", &color, text, &used) == 2; moves += used) {
        hoshi_legality legality = move(game, color == 'B' ? HOSHI_BLACK : HOSHI_WHITE, vertex(game, text));
        if (legality != expected)
            fail_msg("%c %s under %s: %s, not %s", color, text, hoshi_game_rules(game)->name,
                     hoshi_legality_name(legality), hoshi_legality_name(expected));
    }
}

void play(hoshi_game *game, const char *moves) {
    expect_moves(game, moves, HOSHI_LEGAL, hoshi_game_replay);
}

void play_live(hoshi_game *game, const char *moves) {
    expect_moves(game, moves, HOSHI_LEGAL, hoshi_game_play);
}

void assert_refused(hoshi_game *game, const char *move, hoshi_legality reason) {
    uint64_t hash = hoshi_game_board(game)->hash;
    bool live = reason == HOSHI_ILLEGAL_TURN || reason == HOSHI_ILLEGAL_PHASE ||
                hoshi_game_phase(game) != HOSHI_PHASE_PLAY;
    expect_moves(game, move, reason, live ? hoshi_game_play : hoshi_game_replay);
    assert_true(hoshi_game_board(game)->hash == hash);
}

hoshi_point random_move(const hoshi_game *game, uint64_t *seed) {
    const hoshi_board *board = hoshi_game_board(game);
    hoshi_color color = hoshi_game_turn(game);
    hoshi_point chosen = HOSHI_PASS;
    int candidates = 0;
    HS_EACH_POINT(board, point) {
        if (hoshi_game_check(game, color, point) == HOSHI_LEGAL && !hs_board_is_eye(board, color, point) &&
            hs_random_below(seed, ++candidates) == 0)
            chosen = point;
    }
    return chosen;
}
