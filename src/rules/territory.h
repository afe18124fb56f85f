/* Whose each point is, once the dead stones are known. */
#ifndef HS_TERRITORY_H
#define HS_TERRITORY_H

#include <hoshi/count.h>

/* Fills the maps `kind` and `owner` of a hoshi_count. `dead` marks whole strings. */
void hs_find_territory(const hoshi_board *board, const uint8_t *dead, const hoshi_rules *rules, uint8_t *kind,
                       uint8_t *owner);

#endif
