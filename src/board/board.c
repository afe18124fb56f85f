/* Placing, joining and removing strings. */
#include "board/board.h"

#include <string.h>

void hs_board_init(hoshi_board *board, int width, int height) {
    memset(board, 0, sizeof *board);
    board->width = width;
    board->height = height;
    memset(board->color, HS_WALL, sizeof board->color);
    for (int y = 0; y < height; y++)
        memset(board->color + hs_point(0, y), HOSHI_EMPTY, (size_t)width);
}

static void join(hoshi_board *board, int kept, int other) {
    if (board->size[kept] < board->size[other]) {
        int larger = other;
        other = kept;
        kept = larger;
    }
    board->size[kept] += board->size[other];
    board->contacts[kept] += board->contacts[other];
    HS_EACH_STONE(board, other, stone)
        board->head[stone] = (uint16_t)kept;
    uint16_t link = board->next[kept];
    board->next[kept] = board->next[other];
    board->next[other] = link;
}

/* Puts a stone on an empty point. Branches here would be unpredictable, so masks stand in for them: empty
 * points and walls have head 0, whose contacts are never read. */
static inline __attribute__((always_inline)) void place(hoshi_board *board, hoshi_color color,
                                                        hoshi_point point) {
    uint64_t contacts = 0;
    int friends[4], head = 0;
    for (int i = 0; i < 4; i++) {
        hoshi_point side = point + hs_sides[i];
        board->contacts[board->head[side]] -= hs_contact(point);
        contacts += hs_contact(side) & -(uint64_t)(board->color[side] == HOSHI_EMPTY);
        friends[i] = board->head[side] & -(board->color[side] == color);
        head = friends[i] > head ? friends[i] : head;
    }
    board->color[point] = (uint8_t)color;
    board->hash ^= hs_stone_hash(color, point);

    /* Join one neighbouring string, or else an empty one at the point itself. */
    head |= point & -(head == 0);
    board->size[point] = 0;
    board->contacts[point] = 0;
    board->next[point] = (uint16_t)point;
    board->head[point] = (uint16_t)head;
    board->next[point] = board->next[head];
    board->next[head] = (uint16_t)point;
    board->size[head]++;
    board->contacts[head] += contacts;

    unsigned others = 0;
    for (int i = 0; i < 4; i++)
        others |= (unsigned)((friends[i] != 0) & (friends[i] != head)) << i;
    for (; others; others &= others - 1) {
        int other = board->head[point + hs_sides[__builtin_ctz(others)]];
        if (other != board->head[point])
            join(board, other, board->head[point]);
    }
}

static int remove_string(hoshi_board *board, hoshi_point start, uint16_t *removed) {
    int count = 0;
    HS_EACH_STONE(board, start, stone) {
        board->hash ^= hs_stone_hash(board->color[stone], stone);
        board->color[stone] = HOSHI_EMPTY;
        board->head[stone] = 0;
        for (int i = 0; i < 4; i++)
            board->contacts[board->head[stone + hs_sides[i]]] += hs_contact(stone);
        if (removed)
            removed[count] = (uint16_t)stone;
        count++;
    }
    return count;
}

hs_effect hs_board_play(hoshi_board *board, hoshi_color color, hoshi_point point, uint16_t *removed) {
    hs_effect effect = {0, 0, 0};
    place(board, color, point);
    unsigned captives = 0;
    for (int i = 0; i < 4; i++) {
        hoshi_point side = point + hs_sides[i];
        bool enemy = board->color[side] == hs_opponent(color);
        captives |= (unsigned)(enemy & (board->contacts[board->head[side]] == 0)) << i;
    }
    for (; captives; captives &= captives - 1) {
        hoshi_point side = point + hs_sides[__builtin_ctz(captives)];
        if (hs_is_stone(board, side))
            effect.captured += remove_string(board, side, removed ? removed + effect.captured : NULL);
    }
    if (board->contacts[board->head[point]] == 0)
        effect.suicided = remove_string(board, point, removed);
    else if (effect.captured == 1 && hs_string_size(board, point) == 1 && hs_in_atari(board, point))
        effect.ko = hs_atari_liberty(board, point);
    return effect;
}

void hs_board_rebuild(hoshi_board *board) {
    uint8_t colors[HOSHI_POINTS];
    memcpy(colors, board->color, sizeof colors);
    hs_board_init(board, board->width, board->height);
    HS_EACH_POINT(board, point) {
        if (colors[point] != HOSHI_EMPTY)
            place(board, (hoshi_color)colors[point], point);
    }
}

bool hoshi_board_set(hoshi_board *board, hoshi_point point, hoshi_color color) {
    if (!hoshi_board_contains(board, point) || (unsigned)color > HOSHI_WHITE)
        return false;
    if (board->color[point] == color)
        return true;
    if (board->color[point] == HOSHI_EMPTY) {
        place(board, color, point);
    } else {
        board->color[point] = (uint8_t)color;
        hs_board_rebuild(board);
    }
    return true;
}

int hs_board_liberties(const hoshi_board *board, hoshi_point stone, int most, hoshi_point *liberties) {
    uint64_t seen[HOSHI_POINTS / 64] = {0};
    int count = 0;
    HS_EACH_STONE(board, stone, member) {
        for (int i = 0; i < 4; i++) {
            hoshi_point side = member + hs_sides[i];
            uint64_t bit = UINT64_C(1) << (side & 63);
            if (board->color[side] != HOSHI_EMPTY || seen[side >> 6] & bit)
                continue;
            seen[side >> 6] |= bit;
            if (liberties)
                liberties[count] = side;
            if (++count == most)
                return count;
        }
    }
    return count;
}

bool hs_board_takes_ko(const hoshi_board *board, hoshi_color color, hoshi_point point) {
    int captured = 0;
    for (int i = 0; i < 4; i++) {
        hoshi_point side = point + hs_sides[i];
        if (board->color[side] == HOSHI_EMPTY || board->color[side] == color)
            return false;
        if (hs_is_stone(board, side) && hs_in_atari(board, side))
            captured += hs_string_size(board, side);
    }
    return captured == 1;
}

bool hs_board_self_atari(const hoshi_board *board, hoshi_color color, hoshi_point point) {
    hoshi_point first = 0;
    for (int i = 0; i < 4; i++) {
        hoshi_point side = point + hs_sides[i], liberties[3] = {side};
        if (board->color[side] == hs_opponent(color) && hs_in_atari(board, side))
            return false;
        int count = board->color[side] == color ? hs_board_liberties(board, side, 3, liberties)
                                                : board->color[side] == HOSHI_EMPTY;
        for (int j = 0; j < count; j++) {
            if (liberties[j] == point || liberties[j] == first)
                continue;
            if (first)
                return false;
            first = liberties[j];
        }
    }
    return true;
}

hoshi_legality hs_board_check(const hoshi_board *board, hoshi_color color, hoshi_point point,
                              bool allow_suicide) {
    if ((unsigned)point >= HOSHI_POINTS || board->color[point] == HS_WALL)
        return HOSHI_ILLEGAL_OFF_BOARD;
    if (board->color[point] != HOSHI_EMPTY)
        return HOSHI_ILLEGAL_OCCUPIED;
    if (hs_board_is_suicide(board, color, point) && !(allow_suicide && hs_neighbors(board, point, color) > 0))
        return HOSHI_ILLEGAL_SUICIDE;
    return HOSHI_LEGAL;
}

/* The combined hash of the distinct strings of `color` in atari beside `point`. */
static uint64_t hash_of_strings_in_atari(const hoshi_board *board, hoshi_color color, hoshi_point point) {
    uint64_t hash = 0;
    int heads[3] = {0};
    for (int i = 0; i < 4; i++) {
        hoshi_point side = point + hs_sides[i];
        int head = board->head[side];
        if (board->color[side] != color || !hs_in_atari(board, side) || head == heads[0] ||
            head == heads[1] || head == heads[2])
            continue;
        if (i < 3)
            heads[i] = head;
        HS_EACH_STONE(board, side, stone)
            hash ^= hs_stone_hash(color, stone);
    }
    return hash;
}

uint64_t hs_board_hash_after(const hoshi_board *board, hoshi_color color, hoshi_point point) {
    if (hs_board_is_suicide(board, color, point))
        return board->hash ^ hash_of_strings_in_atari(board, color, point);
    return board->hash ^ hs_stone_hash(color, point) ^
           hash_of_strings_in_atari(board, hs_opponent(color), point);
}
