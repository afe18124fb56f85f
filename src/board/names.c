/* Colours, points and refusals as text. */
#include "board/board.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char columns[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

static const struct {
    const char *name, *explanation;
} legalities[] = {
    [HOSHI_LEGAL] = {"legal", "The move is legal."},
    [HOSHI_ILLEGAL_OFF_BOARD] = {"off-board", "That point is not on the board."},
    [HOSHI_ILLEGAL_OCCUPIED] = {"occupied", "There is already a stone there. Stones go on empty points."},
    [HOSHI_ILLEGAL_SUICIDE] = {"suicide", "That would be suicide: your stone would have no liberty (no empty "
                                          "point next to it or to its string), and it captures nothing."},
    [HOSHI_ILLEGAL_KO] = {"ko", "That is a ko: taking back at once would repeat the position. Play somewhere "
                                "else first, and then you may retake it."},
    [HOSHI_ILLEGAL_SUPERKO] = {"superko", "That would repeat an earlier position of the whole board, which "
                                          "these rules forbid (superko). Play somewhere else."},
    [HOSHI_ILLEGAL_TURN] = {"turn", "It is the other player's turn."},
    [HOSHI_ILLEGAL_PHASE] = {"phase", "That move cannot be played at this stage of the game."},
    [HOSHI_ILLEGAL_LIMIT] = {"limit", "The game is too long to take another move."},
};

const char *hoshi_version(void) {
    return HOSHI_VERSION;
}

hoshi_color hoshi_opponent(hoshi_color color) {
    return color == HOSHI_EMPTY ? HOSHI_EMPTY : hs_opponent(color);
}

const char *hoshi_color_name(hoshi_color color) {
    return color == HOSHI_BLACK ? "Black" : color == HOSHI_WHITE ? "White" : "Empty";
}

const char *hoshi_legality_name(hoshi_legality legality) {
    return (unsigned)legality <= HOSHI_ILLEGAL_LIMIT ? legalities[legality].name : "";
}

const char *hoshi_legality_explain(hoshi_legality legality) {
    return (unsigned)legality <= HOSHI_ILLEGAL_LIMIT ? legalities[legality].explanation : "";
}

hoshi_point hoshi_point_at(int x, int y) {
    return (unsigned)x < HOSHI_MAX_SIZE && (unsigned)y < HOSHI_MAX_SIZE ? hs_point(x, y) : HOSHI_NO_POINT;
}

int hoshi_point_x(hoshi_point point) {
    return hs_x(point);
}

int hoshi_point_y(hoshi_point point) {
    return hs_y(point);
}

bool hoshi_vertex_parse(const char *text, int width, int height, hoshi_point *point) {
    if (strcasecmp(text, "pass") == 0) {
        *point = HOSHI_PASS;
        return true;
    }
    const char *column = *text ? strchr(columns, toupper((unsigned char)*text)) : NULL;
    size_t digits = column ? strspn(text + 1, "0123456789") : 0;
    if (digits < 1 || digits > 2 || text[1 + digits] != '\0')
        return false;
    int x = (int)(column - columns);
    int row = digits == 1 ? text[1] - '0' : (text[1] - '0') * 10 + text[2] - '0';
    *point = x < width && row >= 1 && row <= height ? hoshi_point_at(x, height - row) : HOSHI_NO_POINT;
    return true;
}

char *hoshi_vertex_format(hoshi_point point, int height, char text[HOSHI_VERTEX_SIZE]) {
    int x = hs_x(point), y = hs_y(point);
    if (point == HOSHI_PASS)
        snprintf(text, HOSHI_VERTEX_SIZE, "pass");
    else if (x < 0 || y < 0 || y >= height)
        snprintf(text, HOSHI_VERTEX_SIZE, "?");
    else
        snprintf(text, HOSHI_VERTEX_SIZE, "%c%u", columns[x], (unsigned)(height - y) % 100);
    return text;
}
