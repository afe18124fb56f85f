/* A game of Go from its first stone to its result: the referee. */
#ifndef HOSHI_GAME_H
#define HOSHI_GAME_H

#include <hoshi/board.h>
#include <hoshi/rules.h>

typedef struct hoshi_game hoshi_game;

enum {
    HOSHI_MAX_MOVES = 1000000
};

typedef enum hoshi_phase {
    HOSHI_PHASE_HANDICAP = 0, /* Black places free handicap stones */
    HOSHI_PHASE_PLAY = 1,
    HOSHI_PHASE_SCORING = 2, /* play has stopped, and the players agree which stones are dead */
    HOSHI_PHASE_PLAYOUT = 3, /* a dispute is being played out on a copy */
    HOSHI_PHASE_FINISHED = 4
} hoshi_phase;

typedef struct hoshi_move {
    hoshi_color color;
    hoshi_point point;
} hoshi_move;

/* "handicap", "play", "scoring", "playout" or "finished". */
HOSHI_API const char *hoshi_phase_name(hoshi_phase phase);

/* ---- Starting ---- */

/* An empty board with Black to play. `rules` is copied; NULL means the default.
 * NULL on failure. The caller frees a game, or a copy, with hoshi_game_free. */
HOSHI_API hoshi_game *hoshi_game_new(int width, int height, const hoshi_rules *rules, double komi,
                                     hoshi_error *error);
HOSHI_API hoshi_game *hoshi_game_copy(const hoshi_game *game);
HOSHI_API void hoshi_game_free(hoshi_game *game);

/* Gives Black a handicap on an empty board, as the rules say: fixed stones are placed at once, and free
 * ones (or more than there are fixed points) by hoshi_game_play in HOSHI_PHASE_HANDICAP.
 * White then moves first. 0 and 1 place nothing. Komi stays as it is. */
HOSHI_API bool hoshi_game_start_handicap(hoshi_game *game, int stones, hoshi_error *error);

/* Puts two or more handicap stones on an empty board, wherever the rules would have them. */
HOSHI_API bool hoshi_game_place_handicap(hoshi_game *game, const hoshi_point *points, int count,
                                         hoshi_error *error);

/* States how many of Black's stones are a handicap, for a game whose stones come from hoshi_game_setup. */
HOSHI_API void hoshi_game_declare_handicap(hoshi_game *game, int stones);

/* Puts down or clears a stone, at any time, as SGF's AB, AW and AE do. It is no move and captures nothing.
 * False off the board, or when memory runs out. */
HOSHI_API bool hoshi_game_setup(hoshi_game *game, hoshi_point point, hoshi_color color);
HOSHI_API void hoshi_game_set_turn(hoshi_game *game, hoshi_color color);

/* False for a komi that is not a number within HOSHI_MAX_KOMI. */
HOSHI_API bool hoshi_game_set_komi(hoshi_game *game, double komi, hoshi_error *error);

/* The new rules apply from the next move on. */
HOSHI_API void hoshi_game_set_rules(hoshi_game *game, const hoshi_rules *rules);

/* ---- Playing ---- */

/* A move in a live game: it must be this colour's turn, in a phase that takes moves. Two passes stop
 * play. Under plain ko, the third time that a player makes the same board ends the game without result.
 * A refused move changes nothing. */
HOSHI_API hoshi_legality hoshi_game_play(hoshi_game *game, hoshi_color color, hoshi_point point);

/* A move from a record or over GTP: either colour may move, a stopped or finished game goes on, and
 * repetition never ends it. */
HOSHI_API hoshi_legality hoshi_game_replay(hoshi_game *game, hoshi_color color, hoshi_point point);

/* What the rules say of this move on the present board, whatever the turn and phase. */
HOSHI_API hoshi_legality hoshi_game_check(const hoshi_game *game, hoshi_color color, hoshi_point point);

/* Takes back the last move, with any setup, marking and result that came after it; before the first move,
 * the last freely placed handicap stone. In a play-out it takes back that one's moves, then the dispute.
 * False if there is nothing to take back. */
HOSHI_API bool hoshi_game_undo(hoshi_game *game);

/* Ends the game other than by agreeing a count, or restores a recorded result. False if it is finished. */
HOSHI_API bool hoshi_game_finish(hoshi_game *game, hoshi_result result);

/* Ends it by HOSHI_END_RESIGNATION, HOSHI_END_TIME or HOSHI_END_FORFEIT. False if it is finished. */
HOSHI_API bool hoshi_game_lose(hoshi_game *game, hoshi_color loser, hoshi_ending ending);

/* ---- Agreeing the score: each of these is false outside HOSHI_PHASE_SCORING ---- */

/* Marks the string at `point`; false if there is none. Any change withdraws both players' consent. */
HOSHI_API bool hoshi_game_mark(hoshi_game *game, hoshi_point point, bool dead);

/* Replaces the marking: a string is dead if the map `dead` is non-zero on any of its stones. */
HOSHI_API bool hoshi_game_mark_all(hoshi_game *game, const uint8_t *dead);

/* When both colours have accepted the same marking, the game is counted and finished. */
HOSHI_API bool hoshi_game_accept(hoshi_game *game, hoshi_color color);

/* Real play goes on, for instance to close a border. */
HOSHI_API bool hoshi_game_resume(hoshi_game *game, hoshi_color by);

/* Settles a disagreement over dead stones by play. Under area counting that is hoshi_game_resume.
 * Under territory counting it would cost points, so moves go to a copy (HOSHI_PHASE_PLAYOUT), on which a
 * ko may be retaken only after a pass. Two passes return to scoring the position where play stopped, with
 * the strings that were captured on the copy marked dead, and the others marked as before. */
HOSHI_API bool hoshi_game_dispute(hoshi_game *game, hoshi_color by);

/* ---- Reading: pointers belong to the game and last until it changes ---- */

/* The copy on which a dispute is being, or has just been, played out; otherwise NULL. */
HOSHI_API const hoshi_game *hoshi_game_playout(const hoshi_game *game);

/* Where moves go now, and so what to show and think about: the copy in HOSHI_PHASE_PLAYOUT, else `game`. */
HOSHI_API const hoshi_game *hoshi_game_current(const hoshi_game *game);

HOSHI_API const hoshi_board *hoshi_game_board(const hoshi_game *game);
HOSHI_API const hoshi_rules *hoshi_game_rules(const hoshi_game *game);
HOSHI_API double hoshi_game_komi(const hoshi_game *game);
HOSHI_API int hoshi_game_handicap(const hoshi_game *game);
HOSHI_API hoshi_phase hoshi_game_phase(const hoshi_game *game);
HOSHI_API hoshi_result hoshi_game_result(const hoshi_game *game);

/* Whose move hoshi_game_play expects. */
HOSHI_API hoshi_color hoshi_game_turn(const hoshi_game *game);

/* The stones that `color` has taken, suicides included, pass stones and dead stones not. */
HOSHI_API int hoshi_game_prisoners(const hoshi_game *game, hoshi_color color);

/* Passes in a row since play began or was last resumed. */
HOSHI_API int hoshi_game_passes(const hoshi_game *game);

/* Moves include passes, but not handicap stones. `index` runs from 0; out of range gives HOSHI_EMPTY. */
HOSHI_API int hoshi_game_move_count(const hoshi_game *game);
HOSHI_API hoshi_move hoshi_game_move(const hoshi_game *game, int index);

/* Makes `board` the position just before move `index`; the present one for the move count. */
HOSHI_API void hoshi_game_board_before(const hoshi_game *game, int index, hoshi_board *board);

/* A map that is non-zero on the stones marked dead. */
HOSHI_API const uint8_t *hoshi_game_dead(const hoshi_game *game);
HOSHI_API bool hoshi_game_accepted(const hoshi_game *game, hoshi_color color);

#endif
