/* Connected sets of points. */
#ifndef HS_REGION_H
#define HS_REGION_H

#include "board/board.h"

typedef struct hs_region {
    int count;
    unsigned borders; /* bit n is set if a point of class n lies beside the region */
    hoshi_point points[HOSHI_MAX_AREA];
} hs_region;

/* Collects the points joined to `start` whose class has its bit set in `inside`, and sets them in `seen`.
 * `classes` is a map of small numbers, such as a board's colours; points off the board must not be inside. */
void hs_region_grow(hs_region *region, const uint8_t *classes, unsigned inside, hoshi_point start,
                    bool *seen);

/* The one colour that borders a region grown over colours; HOSHI_EMPTY for both or neither. */
static inline hoshi_color hs_region_owner(const hs_region *region) {
    unsigned stones = region->borders >> 1 & 3;
    return stones == 3 ? HOSHI_EMPTY : (hoshi_color)stones;
}

#endif
