/* A region is territory if one colour's live stones surround it. Some rule sets then take away the eyes of
 * groups in seki, and the points that their owner would have to fill once the dame are played. */
#include "rules/territory.h"

#include "board/region.h"
#include "rules/seki.h"

static void find_surrounded(const hoshi_board *live, uint8_t *owner) {
    bool seen[HOSHI_POINTS] = {false};
    hs_region region;
    HS_EACH_POINT(live, point) {
        if (live->color[point] != HOSHI_EMPTY || seen[point])
            continue;
        hs_region_grow(&region, live->color, 1U << HOSHI_EMPTY, point, seen);
        for (int i = 0; i < region.count; i++)
            owner[region.points[i]] = (uint8_t)hs_region_owner(&region);
    }
}

/* The one point of territory beside `group`, if there is just one and it leads on to other stones. */
static hoshi_point only_way_out(const hoshi_board *live, const uint8_t *owner, const hs_region *group,
                                hoshi_color color) {
    hoshi_point way = 0;
    int contacts = 0;
    for (int i = 0; i < 4 * group->count; i++) {
        hoshi_point side = group->points[i / 4] + hs_sides[i % 4];
        if (live->color[side] != HOSHI_EMPTY || owner[side] != color)
            continue;
        if (way && way != side)
            return 0;
        way = side;
        contacts++;
    }
    return way && hs_neighbors(live, way, color) > contacts ? way : 0;
}

/* Stones whose only lasting liberty is one point of territory will be in atari when the dame are filled, and
 * must connect there. Stones that a dame could join get the benefit of the doubt, and count as one. */
static bool fill_false_eye(hoshi_board *live, const uint8_t *owner, hoshi_color color, uint8_t *kind) {
    uint8_t joinable[HOSHI_POINTS];
    for (int point = 0; point < HOSHI_POINTS; point++)
        joinable[point] = live->color[point] == color || (live->color[point] == HOSHI_EMPTY && !owner[point]);
    bool seen[HOSHI_POINTS] = {false};
    hs_region group;
    HS_EACH_POINT(live, stone) {
        if (live->color[stone] != color || seen[stone] || kind[stone] != HOSHI_POINT_ALIVE)
            continue;
        hs_region_grow(&group, joinable, 1U << true, stone, seen);
        hoshi_point eye = only_way_out(live, owner, &group, color);
        if (eye) {
            kind[eye] = HOSHI_POINT_FALSE_EYE;
            return hoshi_board_set(live, eye, color);
        }
    }
    return false;
}

void hs_find_territory(const hoshi_board *board, const uint8_t *dead, const hoshi_rules *rules, uint8_t *kind,
                       uint8_t *owner) {
    hoshi_board live = *board;
    HS_EACH_POINT(board, point) {
        if (dead[point])
            live.color[point] = HOSHI_EMPTY;
    }
    hs_board_rebuild(&live);
    find_surrounded(&live, owner);
    bool seki[HOSHI_POINTS] = {false};
    hs_find_seki(board, &live, owner, seki);

    HS_EACH_POINT(board, point) {
        if (hs_is_stone(&live, point))
            kind[point] = seki[point] ? HOSHI_POINT_SEKI : HOSHI_POINT_ALIVE;
        else if (owner[point])
            kind[point] =
                seki[point] && !rules->points_in_seki ? HOSHI_POINT_SEKI_EYE : HOSHI_POINT_TERRITORY;
    }
    for (hoshi_color color = HOSHI_BLACK; color <= HOSHI_WHITE; color++) {
        while (rules->counting == HOSHI_COUNT_TERRITORY && fill_false_eye(&live, owner, color, kind)) {
        }
    }
    HS_EACH_POINT(board, point) {
        if (kind[point] != HOSHI_POINT_TERRITORY)
            owner[point] = HOSHI_EMPTY;
        if (dead[point])
            kind[point] = HOSHI_POINT_DEAD;
    }
}
