/* Handicaps whose stones are missing or out of place. */
#include <string.h>

#include "record/repair.h"
#include "record/words.h"

typedef struct {
    int black, white;  /* stones set up before the first move */
    hoshi_node *first; /* the first node with a move, or NULL */
    char to_play;      /* by the first move, or else by PL; 0 if neither says */
} opening;

static opening read_opening(const hoshi_record *record) {
    opening start = {0};
    uint8_t map[HOSHI_POINTS];
    for (hoshi_node *node = record->root; node && !start.first; node = node->child) {
        const char *player = hoshi_node_get(node, "PL");
        const hoshi_property *move = hs_node_move_property(node);
        start.black += hoshi_node_points(node, "AB", map);
        start.white += hoshi_node_points(node, "AW", map);
        if (player)
            start.to_play = hs_to_upper(player[0]);
        if (move) {
            start.to_play = move->name[0];
            start.first = node;
        }
    }
    return start;
}

static bool add_fixed_stones(hoshi_record *record, int stones, hoshi_error *error) {
    hs_size size = hs_record_size(record);
    hoshi_point points[HOSHI_MAX_FIXED_HANDICAP];
    if (stones > HOSHI_MAX_FIXED_HANDICAP || !hoshi_handicap_points(size.width, size.height, stones, points))
        return hs_record_fail(
            error, HOSHI_ERROR_INVALID, record->root->line,
            "the handicap is %d, but no stones are given and a %dx%d board has no fixed points "
            "for so many",
            stones, size.width, size.height);
    for (int i = 0; i < stones; i++)
        hoshi_node_add_point(record->root, "AB", points[i]);
    return true;
}

bool hs_place_handicap(hoshi_record *record, int stones, hoshi_error *error) {
    if (stones < 2)
        return true;
    if (!hs_repair_size(record, error) || !add_fixed_stones(record, stones, error))
        return false;
    char number[HS_SHORT_FORM];
    hs_format_number(100 * stones, number);
    hoshi_node_set(record->root, "HA", number);
    return true;
}

/* GTP puts the third of three stones at the top left, KGS and Japanese custom at the bottom right. A game
 * that plays on the top left point first must mean the latter. */
static void settle_third_stone(hoshi_record *record) {
    hs_size size = hs_record_size(record);
    hoshi_property *stones = hs_node_find(record->root, "AB");
    for (int i = 0; stones && i < stones->count; i++) {
        hs_rectangle at;
        if (!hs_read_rectangle(stones->values[i], &at) || 2 * at.left >= size.width ||
            2 * at.top >= size.height)
            continue;
        hoshi_point top_left = hoshi_point_at(at.left, at.top);
        hoshi_point opposite = hoshi_point_at(size.width - 1 - at.left, size.height - 1 - at.top);
        const hoshi_node *node = record->root;
        while (node && hs_node_move(node, size).point != top_left &&
               hs_node_move(node, size).point != opposite)
            node = node->child;
        if (node && hs_node_move(node, size).point == top_left)
            hs_point_text(hoshi_point_x(opposite), hoshi_point_y(opposite), stones->values[i]);
        return;
    }
}

/* Whether the game opens with `count` Black stones on different points, with nothing but White's passes
 * between them. */
static bool opens_with_black_stones(const hoshi_node *node, int count) {
    hs_size size = hs_record_size(node->record);
    uint8_t taken[HOSHI_POINTS] = {0};
    for (; node && count > 0; node = node->child) {
        hoshi_move move = hs_node_move(node, size);
        if (move.color == HOSHI_EMPTY || (move.color == HOSHI_WHITE && move.point == HOSHI_PASS))
            continue;
        if (move.color == HOSHI_WHITE || move.point == HOSHI_PASS || move.point == HOSHI_NO_POINT ||
            hoshi_point_x(move.point) >= size.width || hoshi_point_y(move.point) >= size.height ||
            taken[move.point]++)
            return false;
        count--;
    }
    return count == 0;
}

static void turn_moves_into_stones(hoshi_node *node, int count) {
    for (; count > 0; node = node->child) {
        const char *point = hoshi_node_get(node, "B");
        if (point) {
            hoshi_node_add(node, "AB", point);
            count--;
        }
        hoshi_node_remove(node, "B");
        hoshi_node_remove(node, "W");
    }
}

bool hs_repair_handicap(hoshi_record *record, hoshi_error *error) {
    const hoshi_node *node = record->root;
    while (node && !hs_node_find(node, "HA") && !hs_node_move_property(node))
        node = node->child;
    const char *text = node ? hoshi_node_get(node, "HA") : NULL;
    int handicap;
    if (!text || !hs_read_integer(text, &handicap) || handicap < 2 || handicap >= HOSHI_MAX_AREA)
        return true;

    opening start = read_opening(record);
    int missing = handicap - start.black;
    bool still_placing = !start.first && start.to_play == 'B';
    if (missing <= 0 || still_placing)
        return true;
    if (start.first && !start.white && opens_with_black_stones(start.first, missing)) {
        hs_warn(record, start.first->line, "took Black's first %d moves for handicap stones", missing);
        turn_moves_into_stones(start.first, missing);
    } else if (start.black == 0 && start.white == 0 && start.to_play != 'B') {
        hs_warn(record, node->line,
                "the handicap is %d but no stones are given; put them on the usual points", handicap);
        hoshi_node_remove(record->root, "AB");
        if (!add_fixed_stones(record, handicap, error))
            return false;
        if (handicap == 3)
            settle_third_stone(record);
    } else {
        hs_warn(record, node->line,
                "the handicap is %d but Black starts with %d stones; took the stones as given", handicap,
                start.black);
    }
    return true;
}
