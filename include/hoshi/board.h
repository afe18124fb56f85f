/* Stones on a grid: strings, liberties and captures. Repetition and turns belong to a hoshi_game. */
#ifndef HOSHI_BOARD_H
#define HOSHI_BOARD_H

#include <hoshi/base.h>

typedef struct hoshi_board hoshi_board;

/* Whether a move may be played, and if not, why. */
typedef enum hoshi_legality {
    HOSHI_LEGAL = 0,
    HOSHI_ILLEGAL_OFF_BOARD = 1,
    HOSHI_ILLEGAL_OCCUPIED = 2,
    HOSHI_ILLEGAL_SUICIDE = 3,
    HOSHI_ILLEGAL_KO = 4,
    HOSHI_ILLEGAL_SUPERKO = 5,
    HOSHI_ILLEGAL_TURN = 6,  /* it is the other player's move */
    HOSHI_ILLEGAL_PHASE = 7, /* the game takes no such move now */
    HOSHI_ILLEGAL_LIMIT = 8  /* the game has HOSHI_MAX_MOVES moves, or memory ran out */
} hoshi_legality;

/* "legal", "off-board", "occupied", "suicide", "ko", "superko", "turn", "phase" or "limit". */
HOSHI_API const char *hoshi_legality_name(hoshi_legality legality);

/* The reason in a beginner's words, as whole sentences. */
HOSHI_API const char *hoshi_legality_explain(hoshi_legality legality);

/* An empty board of 2 to 25 lines a side, or NULL. The caller frees it with hoshi_board_free. */
HOSHI_API hoshi_board *hoshi_board_new(int width, int height, hoshi_error *error);
HOSHI_API hoshi_board *hoshi_board_copy(const hoshi_board *board);
HOSHI_API void hoshi_board_free(hoshi_board *board);

HOSHI_API int hoshi_board_width(const hoshi_board *board);
HOSHI_API int hoshi_board_height(const hoshi_board *board);
HOSHI_API bool hoshi_board_contains(const hoshi_board *board, hoshi_point point);

/* HOSHI_EMPTY also for a point off the board. */
HOSHI_API hoshi_color hoshi_board_at(const hoshi_board *board, hoshi_point point);

/* How many stones of this colour stand on the board. */
HOSHI_API int hoshi_board_stones(const hoshi_board *board, hoshi_color color);

/* Equal for equal stones, however they got there. */
HOSHI_API uint64_t hoshi_board_hash(const hoshi_board *board);

/* The stones, or the liberties, of the string at `point`: returns how many, 0 where there is no stone.
 * `points` is NULL or has room for HOSHI_MAX_AREA. */
HOSHI_API int hoshi_board_string(const hoshi_board *board, hoshi_point point, hoshi_point *points);
HOSHI_API int hoshi_board_liberties(const hoshi_board *board, hoshi_point point, hoshi_point *points);
HOSHI_API bool hoshi_board_in_atari(const hoshi_board *board, hoshi_point point);

HOSHI_API bool hoshi_board_is_star_point(const hoshi_board *board, hoshi_point point);

/* Plays a stone and removes what it captures. Refuses a point that is off the board or occupied, the
 * suicide of a lone stone, and other suicide unless it is allowed. Does not check ko. */
HOSHI_API hoshi_legality hoshi_board_play(hoshi_board *board, hoshi_color color, hoshi_point point,
                                          bool allow_suicide);

/* Puts down or clears a stone and captures nothing. False off the board. */
HOSHI_API bool hoshi_board_set(hoshi_board *board, hoshi_point point, hoshi_color color);

/* Fills `owner`, a map, with the colour that keeps each point even if it passes for ever (Benson's
 * algorithm): its unconditionally alive stones, and the regions where the opponent cannot live. */
HOSHI_API void hoshi_board_pass_alive(const hoshi_board *board, bool allow_suicide, uint8_t *owner);

/* Plays uniformly random moves until both sides pass, under plain ko, without suicide and filling no
 * eye of the mover's own. Returns the number of moves, passes included. `seed` is advanced. */
HOSHI_API int hoshi_board_playout(hoshi_board *board, hoshi_color to_move, uint64_t *seed);

/* Makes `board` equal to `source`, size included, without allocating. */
HOSHI_API void hoshi_board_assign(hoshi_board *board, const hoshi_board *source);

#endif
