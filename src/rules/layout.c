#include "rules/layout.h"

#include <string.h>

enum {
    LARGEST_DEAD_SHAPE = 6, /* the rabbity six */
    ROOM_FOR_AN_EYE = 3     /* neutral points out of the enemy's reach that make a position unfinished */
};

/* An eye point is false if the enemy holds enough of its diagonals to cut apart the stones beside it. */
static bool is_false(const hoshi_board *live, hoshi_color color, hoshi_point point) {
    int flaws = hs_neighbors(live, point, HS_WALL) > 0, first = 0;
    bool cut = false;
    for (int i = 0; i < 4; i++) {
        flaws += live->color[point + hs_diagonals[i]] == hs_opponent(color);
        int head = live->head[point + hs_sides[i]];
        cut |= head && first && head != first;
        first = first ? first : head;
    }
    return cut && flaws >= 2;
}

/* Whether a stone on `vital` would part the other points of `space`; if so, `eyes` gets one from two parts.
 */
static bool splits(const hs_region *space, hoshi_point vital, hoshi_point eyes[2]) {
    uint8_t inside[HOSHI_POINTS] = {0};
    bool seen[HOSHI_POINTS] = {false};
    for (int i = 0; i < space->count; i++)
        inside[space->points[i]] = space->points[i] != vital;
    int parts = 0;
    hs_region part;
    for (int i = 0; i < space->count && parts < 2; i++) {
        hoshi_point point = space->points[i];
        if (inside[point] && !seen[point]) {
            hs_region_grow(&part, inside, 1U << 1, point, seen);
            eyes[parts++] = point;
        }
    }
    return parts == 2;
}

/* Whether a small space is one that a stone on its vital point reduces to one eye: some point touches all
 * the others, but for the far corner of a square. */
static bool is_dead_shape(const hs_region *space) {
    for (int i = 0; i < space->count; i++) {
        int beside = 0, corners = 0;
        for (int j = 0; j < space->count; j++) {
            int dx = hs_x(space->points[j]) - hs_x(space->points[i]);
            int dy = hs_y(space->points[j]) - hs_y(space->points[i]);
            beside += dx * dx + dy * dy == 1;
            if (dx * dx != 1 || dy * dy != 1)
                continue;
            int links = 0;
            for (int k = 0; k < space->count; k++)
                links +=
                    space->points[k] == space->points[i] + dx || space->points[k] == space->points[j] - dx;
            corners += links == 2;
        }
        if (1 + beside + (corners > 0) == space->count)
            return true;
    }
    return false;
}

int hs_layout_eyes(const hs_layout *layout, hoshi_point start, bool *seen, hoshi_point eyes[2]) {
    const hoshi_board *live = &layout->live;
    hs_region space;
    hs_region_grow(&space, live->color, 1U << HOSHI_EMPTY, start, seen);
    hoshi_color color = hs_region_owner(&space);
    int real = 0;
    for (int i = 0; i < space.count; i++) {
        if (!is_false(live, color, space.points[i]))
            space.points[real++] = space.points[i];
    }
    space.count = real;
    if (real == 0)
        return 0;
    for (int i = 0; i < real && real <= LARGEST_DEAD_SHAPE; i++) {
        if (layout->board->color[space.points[i]] == HOSHI_EMPTY && splits(&space, space.points[i], eyes))
            return 2;
    }
    eyes[0] = space.points[0];
    eyes[1] = space.points[real - 1];
    return real > LARGEST_DEAD_SHAPE || !is_dead_shape(&space) ? 2 : 1;
}

void hs_layout_group(const hs_layout *layout, hoshi_point stone, bool *seen, hs_region *group) {
    hs_region_grow(group, layout->live.color, 1U << HOSHI_EMPTY | 1U << layout->live.color[stone], stone,
                   seen);
}

static void find_owners(hs_layout *layout) {
    bool seen[HOSHI_POINTS] = {false};
    hs_region region;
    HS_EACH_POINT(&layout->live, point) {
        if (layout->live.color[point] != HOSHI_EMPTY || seen[point])
            continue;
        hs_region_grow(&region, layout->live.color, 1U << HOSHI_EMPTY, point, seen);
        for (int i = 0; i < region.count; i++)
            layout->owner[region.points[i]] = (uint8_t)hs_region_owner(&region);
    }
}

static bool can_live(const hs_layout *layout, const hs_region *group, const uint8_t *pass_alive) {
    const hoshi_board *live = &layout->live;
    hoshi_color color = (hoshi_color)live->color[group->points[0]];
    bool counted[HOSHI_POINTS] = {false};
    int eyes = 0, room = 0;
    for (int i = 0; i < group->count && eyes < 2; i++) {
        hoshi_point point = group->points[i], where[2];
        if (live->color[point] == color)
            eyes += pass_alive[point] == color ? 2 : 0;
        else if (!layout->owner[point])
            room += hs_neighbors(live, point, hs_opponent(color)) == 0;
        else if (!counted[point])
            eyes += hs_layout_eyes(layout, point, counted, where);
    }
    return eyes >= 2 || room >= ROOM_FOR_AN_EYE;
}

void hs_layout_make(hs_layout *layout, const hoshi_board *board, const uint8_t *dead,
                    const uint8_t *pass_alive) {
    layout->board = board;
    layout->live = *board;
    HS_EACH_POINT(board, point) {
        if (dead[point])
            layout->live.color[point] = HOSHI_EMPTY;
    }
    hs_board_rebuild(&layout->live);
    memset(layout->owner, HOSHI_EMPTY, sizeof layout->owner);
    find_owners(layout);

    bool seen[3][HOSHI_POINTS] = {{false}};
    memset(layout->eyeless, false, sizeof layout->eyeless);
    hs_region group;
    HS_EACH_POINT(board, stone) {
        int color = layout->live.color[stone];
        if (color == HOSHI_EMPTY || seen[color][stone])
            continue;
        hs_layout_group(layout, stone, seen[color], &group);
        bool eyeless = !can_live(layout, &group, pass_alive);
        for (int i = 0; i < group.count; i++)
            layout->eyeless[color][group.points[i]] = eyeless;
    }
}

static bool faces_eyeless(const hs_layout *layout, const hs_region *group) {
    const bool *enemy = layout->eyeless[hs_opponent(layout->live.color[group->points[0]])];
    for (int i = 0; i < 4 * group->count; i++) {
        if (enemy[group->points[i / 4] + hs_sides[i % 4]])
            return true;
    }
    return false;
}

/* Stones that are not dead are taken to be alive, so without two eyes they must be alive in seki. Such a
 * group has a liberty that it shares or, in a double ko, touches one like itself. */
void hs_layout_seki(const hs_layout *layout, bool *seki) {
    const hoshi_board *live = &layout->live;
    bool seen[3][HOSHI_POINTS] = {{false}};
    hs_region group;
    HS_EACH_POINT(live, stone) {
        int color = live->color[stone];
        if (!layout->eyeless[color][stone] || seen[color][stone])
            continue;
        hs_layout_group(layout, stone, seen[color], &group);
        bool in_seki = faces_eyeless(layout, &group);
        for (int i = 0; i < group.count; i++)
            in_seki |= live->color[group.points[i]] == HOSHI_EMPTY && !layout->owner[group.points[i]];
        for (int i = 0; i < group.count && in_seki; i++) {
            hoshi_point point = group.points[i];
            seki[point] |= live->color[point] == color || layout->owner[point] == color;
        }
    }
}
