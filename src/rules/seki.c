/* The stones that are not dead are taken to be alive. A group without two eyes can then only be alive in
 * seki. A group here is everything that its
 * owner could join up: stones, their territory and the dame between them. */
#include "rules/seki.h"

#include "board/region.h"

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

int hs_count_eyes(const hoshi_board *board, const hoshi_board *live, hoshi_point start, bool *seen,
                  hoshi_point eyes[2]) {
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
        if (board->color[space.points[i]] == HOSHI_EMPTY && splits(&space, space.points[i], eyes))
            return 2;
    }
    eyes[0] = space.points[0];
    eyes[1] = space.points[real - 1];
    return real > LARGEST_DEAD_SHAPE || !is_dead_shape(&space) ? 2 : 1;
}

/* Sets `eyeless` on every point of each group of `color` that has neither two eyes nor room to make them. */
static void find_eyeless(const hoshi_board *board, const hoshi_board *live, const uint8_t *owner,
                         const uint8_t *safe, hoshi_color color, bool *eyeless) {
    bool in_group[HOSHI_POINTS] = {false}, counted[HOSHI_POINTS] = {false};
    hs_region group;
    HS_EACH_POINT(live, stone) {
        if (live->color[stone] != color || in_group[stone])
            continue;
        hs_region_grow(&group, live->color, 1U << HOSHI_EMPTY | 1U << color, stone, in_group);
        int eyes = 0, room = 0;
        for (int i = 0; i < group.count; i++) {
            hoshi_point point = group.points[i], where[2];
            /* Eyes that look false can still hold, as when a group runs in a ring. */
            eyes += live->color[point] == color && safe[point] == color ? 2 : 0;
            if (owner[point] == color && !counted[point])
                eyes += hs_count_eyes(board, live, point, counted, where);
            room += live->color[point] == HOSHI_EMPTY && !owner[point] &&
                    hs_neighbors(live, point, hs_opponent(color)) == 0;
        }
        for (int i = 0; i < group.count && eyes < 2 && room < ROOM_FOR_AN_EYE; i++)
            eyeless[group.points[i]] = true;
    }
}

static void mark_group(const hoshi_board *live, const uint8_t *owner, hoshi_color color, hoshi_point start,
                       bool *seen, bool *seki) {
    hs_region group;
    hs_region_grow(&group, live->color, 1U << HOSHI_EMPTY | 1U << color, start, seen);
    for (int i = 0; i < group.count; i++) {
        hoshi_point point = group.points[i];
        seki[point] |= live->color[point] == color || owner[point] == color;
    }
}

void hs_find_seki(const hoshi_board *board, const hoshi_board *live, const uint8_t *owner, bool *seki) {
    uint8_t safe[HOSHI_POINTS];
    hoshi_board_pass_alive(board, false, safe);
    bool eyeless[3][HOSHI_POINTS] = {{false}};
    find_eyeless(board, live, owner, safe, HOSHI_BLACK, eyeless[HOSHI_BLACK]);
    find_eyeless(board, live, owner, safe, HOSHI_WHITE, eyeless[HOSHI_WHITE]);
    for (hoshi_color color = HOSHI_BLACK; color <= HOSHI_WHITE; color++) {
        bool seen[HOSHI_POINTS] = {false};
        const bool *enemy = eyeless[hs_opponent(color)];
        HS_EACH_POINT(live, point) {
            if (!eyeless[color][point] || seen[point])
                continue;
            /* A group in seki has a liberty that it shares or, in a double ko, touches one like itself. */
            bool stands_off = live->color[point] == HOSHI_EMPTY && !owner[point];
            for (int i = 0; i < 4; i++)
                stands_off |= enemy[point + hs_sides[i]];
            if (stands_off)
                mark_group(live, owner, color, point, seen, seki);
        }
    }
}
