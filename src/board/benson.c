#include "board/benson.h"

#include <string.h>

/* A connected set of points that hold no stone of the player. */
typedef struct region {
    uint16_t first, count; /* its points, in `analysis.points` */
    uint16_t vital[4];     /* heads of the strings that touch each of its liberties; 0 in unused places */
    uint16_t inner;        /* points with no stone of the player beside them */
    bool has_enemy;
    bool bordered; /* by any stone of the player */
    bool lost;     /* borders a string that can be captured */
} region;

typedef struct analysis {
    const hoshi_board *board;
    hoshi_color color;
    int region_count;
    region regions[HOSHI_MAX_AREA / 2 + 1];
    uint16_t points[HOSHI_MAX_AREA];
    uint16_t region_of[HOSHI_POINTS]; /* from 1 */
    bool captured[HOSHI_POINTS];      /* at a head */
} analysis;

static bool touches(const hoshi_board *board, hoshi_point point, int head) {
    const uint16_t *at = board->head + point;
    return at[-HS_STRIDE] == head || at[-1] == head || at[1] == head || at[HS_STRIDE] == head;
}

static void start_vital_list(const analysis *a, region *r, hoshi_point point) {
    for (int i = 0; i < 4; i++) {
        hoshi_point side = point + hs_sides[i];
        uint16_t head = a->board->head[side];
        if (a->board->color[side] == a->color && head != r->vital[0] && head != r->vital[1] &&
            head != r->vital[2])
            r->vital[i] = head;
    }
}

/* `start` is empty. Where suicide is allowed the enemy can clear its own stones, so their points count as
 * liberties too. */
static void grow_region(analysis *a, hoshi_point start, int first, bool allow_suicide) {
    const hoshi_board *board = a->board;
    region *r = &a->regions[a->region_count++];
    *r = (region){.first = (uint16_t)first, .count = 1};
    start_vital_list(a, r, start);
    a->points[first] = (uint16_t)start;
    a->region_of[start] = (uint16_t)a->region_count;
    for (int done = 0; done < r->count; done++) {
        hoshi_point point = a->points[first + done];
        bool beside_player = hs_neighbors(board, point, a->color) > 0;
        r->inner += !beside_player;
        r->bordered |= beside_player;
        r->has_enemy |= hs_is_stone(board, point);
        for (int i = 0; i < 4; i++) {
            if (r->vital[i] && (allow_suicide || !hs_is_stone(board, point)) &&
                !touches(board, point, r->vital[i]))
                r->vital[i] = 0;
            hoshi_point side = point + hs_sides[i];
            if (board->color[side] == a->color || board->color[side] == HS_WALL || a->region_of[side])
                continue;
            a->region_of[side] = (uint16_t)a->region_count;
            a->points[first + r->count++] = (uint16_t)side;
        }
    }
}

/* Gives up each string with fewer than two vital regions, and the regions beside it. */
static bool drop_weak_strings(analysis *a) {
    const hoshi_board *board = a->board;
    uint16_t vital_regions[HOSHI_POINTS] = {0};
    for (const region *r = a->regions; r < a->regions + a->region_count; r++) {
        for (int i = 0; i < 4 && !r->lost; i++)
            vital_regions[r->vital[i]]++;
    }
    bool dropped = false;
    HS_EACH_POINT(board, head) {
        if (board->head[head] != head || board->color[head] != a->color || a->captured[head] ||
            vital_regions[head] >= 2)
            continue;
        dropped = a->captured[head] = true;
        HS_EACH_STONE(board, head, stone) {
            for (int i = 0; i < 4; i++) {
                int beside = a->region_of[stone + hs_sides[i]];
                if (beside)
                    a->regions[beside - 1].lost = true;
            }
        }
    }
    return dropped;
}

static void claim(const hoshi_board *board, hoshi_color color, bool allow_suicide, bool empty_regions,
                  uint8_t *owner) {
    analysis a = {.board = board, .color = color};
    int used = 0;
    HS_EACH_POINT(board, point) {
        if (board->color[point] == HOSHI_EMPTY && !a.region_of[point]) {
            grow_region(&a, point, used, allow_suicide);
            used += a.regions[a.region_count - 1].count;
        }
    }
    while (drop_weak_strings(&a)) {
    }
    HS_EACH_POINT(board, point) {
        if (board->color[point] == color && !a.captured[board->head[point]])
            owner[point] = (uint8_t)color;
    }
    for (const region *r = a.regions; r < a.regions + a.region_count; r++) {
        /* An eye needs a point that the player's stones do not touch, so the enemy cannot make two. */
        bool certain = r->bordered && !r->lost && r->inner <= 1;
        bool surrounded = empty_regions && r->bordered && !r->has_enemy;
        for (int i = 0; i < r->count && (certain || surrounded); i++) {
            hoshi_point point = a.points[r->first + i];
            if (certain || owner[point] == HOSHI_EMPTY)
                owner[point] = (uint8_t)color;
        }
    }
}

void hoshi_board_pass_alive(const hoshi_board *board, bool allow_suicide, uint8_t *owner) {
    memset(owner, HOSHI_EMPTY, HOSHI_POINTS);
    claim(board, HOSHI_BLACK, allow_suicide, false, owner);
    claim(board, HOSHI_WHITE, allow_suicide, false, owner);
}

void hs_board_area(const hoshi_board *board, bool allow_suicide, uint8_t *owner) {
    memset(owner, HOSHI_EMPTY, HOSHI_POINTS);
    claim(board, HOSHI_BLACK, allow_suicide, true, owner);
    claim(board, HOSHI_WHITE, allow_suicide, true, owner);
    HS_EACH_POINT(board, point) {
        if (owner[point] == HOSHI_EMPTY)
            owner[point] = board->color[point];
    }
}
