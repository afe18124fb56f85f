/* The weakest opponent there is: a GTP engine that plays any legal move but filling its own eye. */
#include "board/board.h"

#include <hoshi/game.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static hoshi_point random_move(const hoshi_game *game, hoshi_color color, uint64_t *seed) {
    const hoshi_board *board = hoshi_game_board(game);
    hoshi_point chosen = HOSHI_PASS;
    int choices = 0;
    HS_EACH_POINT(board, point) {
        if (hoshi_game_check(game, color, point) == HOSHI_LEGAL && !hs_board_is_eye(board, color, point) &&
            hs_random_below(seed, ++choices) == 0)
            chosen = point;
    }
    return chosen;
}

int main(void) {
    uint64_t seed = 1;
    int size = 19;
    hoshi_game *game = hoshi_game_new(size, size, hoshi_rules_find("chinese"), 0, NULL);
    char line[256];
    while (game && fgets(line, sizeof line, stdin)) {
        char command[32] = "", first[16] = "", second[16] = "", reply[HOSHI_VERTEX_SIZE] = "";
        if (sscanf(line, "%31s %15s %15s", command, first, second) < 1)
            continue;
        hoshi_color color = *first == 'b' || *first == 'B' ? HOSHI_BLACK : HOSHI_WHITE;
        hoshi_point point;
        if (strcmp(command, "boardsize") == 0) {
            size = (int)strtol(first, NULL, 10);
        } else if (strcmp(command, "clear_board") == 0) {
            hoshi_game_free(game);
            game = hoshi_game_new(size, size, hoshi_rules_find("chinese"), 0, NULL);
        } else if (strcmp(command, "play") == 0 && hoshi_vertex_parse(second, size, size, &point)) {
            hoshi_game_replay(game, color, point);
        } else if (strcmp(command, "genmove") == 0) {
            point = random_move(game, color, &seed);
            hoshi_game_replay(game, color, point);
            hoshi_vertex_format(point, size, reply);
        }
        printf("= %s\n\n", reply);
        fflush(stdout);
    }
    hoshi_game_free(game);
    return EXIT_SUCCESS;
}
