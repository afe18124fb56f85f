#include "rules/territory.h"

#include "board/region.h"

void hs_find_territory(const hoshi_board *board, const uint8_t *dead, const hoshi_rules *rules, uint8_t *kind,
                       uint8_t *owner) {
    (void)rules;
    uint8_t live[HOSHI_POINTS];
    for (int point = 0; point < HOSHI_POINTS; point++)
        live[point] = dead[point] ? HOSHI_EMPTY : board->color[point];
    bool seen[HOSHI_POINTS] = {false};
    hs_region region;
    HS_EACH_POINT(board, point) {
        if (live[point] == HOSHI_EMPTY && !seen[point]) {
            hs_region_grow(&region, live, 1U << HOSHI_EMPTY, point, seen);
            for (int i = 0; i < region.count; i++)
                owner[region.points[i]] = (uint8_t)hs_region_owner(&region);
        }
        if (hs_is_stone(board, point))
            kind[point] = dead[point] ? HOSHI_POINT_DEAD : HOSHI_POINT_ALIVE;
        else if (owner[point])
            kind[point] = HOSHI_POINT_TERRITORY;
    }
}
