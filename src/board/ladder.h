/* Ladders: strings that are caught by an unbroken run of ataris. */
#ifndef HS_LADDER_H
#define HS_LADDER_H

#include "board/board.h"

enum {
    HS_LADDER_BRANCHES = 64
};

/* Room to read in, about 700 KB; it needs no initialising. */
typedef struct hs_ladder_reader {
    hoshi_board boards[HS_LADDER_BRANCHES];
    int moves_left;
} hs_ladder_reader;

/* Whether the string at `stone`, which is in atari, is caught although its owner moves first.
 * A ladder that depends on a ko, or is too tangled to read, counts as an escape. */
bool hs_ladder_is_caught(hs_ladder_reader *reader, const hoshi_board *board, hoshi_point stone);

/* Writes the ataris that catch the string at `stone` and returns their number: 0 unless it has exactly two
 * liberties. Whether a ko rule forbids them is not checked. */
int hs_ladder_attacks(hs_ladder_reader *reader, const hoshi_board *board, hoshi_point stone,
                      hoshi_point attacks[2]);

#endif
