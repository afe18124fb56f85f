#include "board/region.h"

void hs_region_grow(hs_region *region, const uint8_t *classes, unsigned inside, hoshi_point start,
                    bool *seen) {
    region->count = 1;
    region->borders = 0;
    region->points[0] = start;
    seen[start] = true;
    for (int done = 0; done < region->count; done++) {
        for (int i = 0; i < 4; i++) {
            hoshi_point side = region->points[done] + hs_sides[i];
            unsigned class_bit = 1U << classes[side];
            if (!(inside & class_bit)) {
                region->borders |= class_bit;
            } else if (!seen[side]) {
                seen[side] = true;
                region->points[region->count++] = side;
            }
        }
    }
}
