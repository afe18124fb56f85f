/* Whose each point is, once the dead stones are known. */
#ifndef HS_TERRITORY_H
#define HS_TERRITORY_H

#include <hoshi/count.h>

/* hoshi_count_game_by, where `fill_false_eyes` is false for a board on which they were already played. */
void hs_count_game(const hoshi_game *game, const uint8_t *dead, hoshi_counting counting, bool fill_false_eyes,
                   hoshi_count *count);

/* Fills the maps `kind` and `owner` of a hoshi_count. `dead` marks whole strings. */
void hs_find_territory(const hoshi_board *board, const uint8_t *dead, bool points_in_seki,
                       bool fill_false_eyes, uint8_t *kind, uint8_t *owner);

#endif
