/* Referees a short game and counts it, with nothing but the rules library.
 *
 *     cc referee.c $(pkg-config --cflags --libs hoshi-rules)
 */
#include <hoshi/count.h>

#include <stdio.h>

enum {
    SIZE = 5
};

static hoshi_point point_of(const char *vertex) {
    hoshi_point point = HOSHI_NO_POINT;
    hoshi_vertex_parse(vertex, SIZE, SIZE, &point);
    return point;
}

int main(void) {
    hoshi_error error;
    hoshi_game *game = hoshi_game_new(SIZE, SIZE, hoshi_rules_find("japanese"), 0.5, &error);
    if (!game) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    const char *moves[] = {"C3", "C3", "D3", "C4",   "D4", "C2",   "D2",  "C5",
                           "D5", "C1", "D1", "pass", "A3", "pass", "pass"};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        hoshi_legality legality = hoshi_game_play(game, hoshi_game_turn(game), point_of(moves[i]));
        if (legality != HOSHI_LEGAL)
            printf("%s is refused: %s\n", moves[i], hoshi_legality_name(legality));
    }

    /* Two passes have stopped play. The players agree that White's stone at A3 is dead. */
    hoshi_game_mark(game, point_of("A3"), true);
    hoshi_game_accept(game, HOSHI_BLACK);
    hoshi_game_accept(game, HOSHI_WHITE);

    hoshi_count count;
    char result[HOSHI_RESULT_SIZE];
    hoshi_count_game(game, hoshi_game_dead(game), &count);
    printf("Black %g, White %g: %s\n", count.black.total, count.white.total,
           hoshi_result_format(hoshi_game_result(game), result));
    hoshi_game_free(game);
    return 0;
}
