/* Which live groups are alive only in seki. */
#ifndef HS_SEKI_H
#define HS_SEKI_H

#include "board/board.h"

/* `live` is `board` without its dead stones, and `owner` maps who surrounds each of its empty points.
 * Sets `seki` on the stones of groups in seki and on the points that they surround. */
void hs_find_seki(const hoshi_board *board, const hoshi_board *live, const uint8_t *owner, bool *seki);

/* How many eyes (0, 1, or 2 for more) a player has in the region of `live` at `start`, which it surrounds.
 * Sets `seen` on the region, and `eyes` to a point in each eye. */
int hs_count_eyes(const hoshi_board *board, const hoshi_board *live, hoshi_point start, bool *seen,
                  hoshi_point eyes[2]);

#endif
