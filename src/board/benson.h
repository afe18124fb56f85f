/* Benson's algorithm: what a player keeps without ever answering a move. */
#ifndef HS_BENSON_H
#define HS_BENSON_H

#include "board/board.h"

/* Fills `owner`, a map, as hoshi_board_pass_alive does, and then gives every other stone to its own colour
 * and every other empty region that touches one colour alone to that colour. */
void hs_board_area(const hoshi_board *board, bool allow_suicide, uint8_t *owner);

#endif
