/* Positions written as diagrams, and moves written as text. Including this brings cmocka in. */
#ifndef TEST_DIAGRAM_H
#define TEST_DIAGRAM_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <hoshi/game.h>

/* Rows end with '/'. X is Black, O is White, '.' is empty; x and o are stones that the game does not mark,
 * but that dead_in_diagram reports. Komi is the rule set's own. The caller frees the game. */
hoshi_game *game_from_diagram(const char *rules, const char *diagram);
void dead_in_diagram(const char *diagram, uint8_t dead[HOSHI_POINTS]);

hoshi_point vertex(const hoshi_game *game, const char *text);

/* Plays "B C2 W pass ..." as a record would, and fails the test if a move is refused. */
void play(hoshi_game *game, const char *moves);

/* The same as a live game would. */
void play_live(hoshi_game *game, const char *moves);

void assert_refused(hoshi_game *game, const char *move, hoshi_legality reason);

/* A uniformly random legal move for the player to move that fills no eye of theirs, or a pass. */
hoshi_point random_move(const hoshi_game *game, uint64_t *seed);

#endif
