/* Forced moves are played in place; the board is copied only where a player has a choice. */
#include "board/ladder.h"

#include <stdlib.h>

enum {
    MOVE_BUDGET = 25000, /* for one question */
    MAX_CHOICES = 16
};

typedef struct {
    int count;
    hoshi_point moves[MAX_CHOICES];
} choices;

typedef enum {
    ESCAPES,
    CAUGHT,
    UNDECIDED
} verdict;

static void add_choice(choices *list, hoshi_point move) {
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return;
    if (list->count < MAX_CHOICES)
        list->moves[list->count++] = move;
}

static void add_captures(const hoshi_board *board, hoshi_point stone, choices *list) {
    int attacker = hs_opponent(board->color[stone]);
    HS_EACH_STONE(board, stone, member) {
        for (int i = 0; i < 4; i++) {
            hoshi_point side = member + hs_sides[i];
            if (board->color[side] == attacker && hs_in_atari(board, side))
                add_choice(list, hs_atari_liberty(board, side));
        }
    }
}

/* Whether a stone of `color` at `point` joins a string that leaves it three liberties or more. */
static bool joins_safety(const hoshi_board *board, int color, hoshi_point point) {
    for (int i = 0; i < 4; i++) {
        hoshi_point side = point + hs_sides[i];
        if (board->color[side] == color && hs_board_liberties(board, side, 4, NULL) == 4)
            return true;
    }
    return false;
}

static verdict list_defences(const hoshi_board *board, hoshi_point stone, choices *list) {
    if (!hs_in_atari(board, stone))
        return ESCAPES;
    hoshi_point liberty = hs_atari_liberty(board, stone);
    if (hs_neighbors(board, liberty, HOSHI_EMPTY) >= 3 || joins_safety(board, board->color[stone], liberty))
        return ESCAPES;
    add_captures(board, stone, list);
    add_choice(list, liberty);
    return UNDECIDED;
}

/* The liberties left after filling the ko at `point`; exact up to three. */
static int liberties_after_filling(const hoshi_board *board, hoshi_point point) {
    choices all = {0};
    for (int i = 0; i < 4; i++) {
        hoshi_point side = point + hs_sides[i], liberties[4];
        int count = hs_is_stone(board, side) ? hs_board_liberties(board, side, 4, liberties) : 0;
        for (int j = 0; j < count; j++)
            add_choice(&all, liberties[j]);
    }
    return all.count - 1;
}

/* Both liberties are kos that it cannot usefully fill: the attacker takes one for each that it wins. */
static bool dies_in_double_ko(const hoshi_board *board, hoshi_point stone, const hoshi_point liberties[2]) {
    hoshi_color attacker = hs_opponent(board->color[stone]);
    for (int i = 0; i < 2; i++)
        if (!hs_board_takes_ko(board, attacker, liberties[i]) ||
            liberties_after_filling(board, liberties[i]) > 2)
            return false;
    choices captures = {0};
    add_captures(board, stone, &captures);
    return captures.count == 0;
}

static verdict list_attacks(const hoshi_board *board, hoshi_point stone, choices *list) {
    hoshi_point liberties[3];
    int count = hs_board_liberties(board, stone, 3, liberties);
    if (count != 2)
        return count < 2 ? CAUGHT : ESCAPES;
    if (dies_in_double_ko(board, stone, liberties))
        return CAUGHT;
    int room[2] = {hs_neighbors(board, liberties[0], HOSHI_EMPTY),
                   hs_neighbors(board, liberties[1], HOSHI_EMPTY)};
    int gap = abs(liberties[0] - liberties[1]), wider = room[1] > room[0];
    bool adjacent = gap == 1 || gap == HS_STRIDE;
    /* Block the wider way out first. An atari that leaves a way to three liberties is useless. */
    if (adjacent || room[!wider] < 3)
        add_choice(list, liberties[wider]);
    if (adjacent || room[wider] < 3)
        add_choice(list, liberties[!wider]);
    return UNDECIDED;
}

static void drop_illegal(const hoshi_board *board, hoshi_color color, hoshi_point ko, choices *list) {
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] != ko && hs_board_check(board, color, list->moves[i], false) == HOSHI_LEGAL)
            list->moves[kept++] = list->moves[i];
    list->count = kept;
}

/* Reads on from reader->boards[level], which it spoils. `ko` is the point that the mover may not take. */
static verdict read_on(hs_ladder_reader *reader, int level, hoshi_point stone, bool defending,
                       hoshi_point ko) {
    hoshi_board *board = &reader->boards[level];
    hoshi_color defender = (hoshi_color)board->color[stone];
    for (;; defending = !defending) {
        if (--reader->moves_left < 0 || level + 1 == HS_LADDER_BRANCHES || (defending && ko))
            return ESCAPES;
        choices list = {0};
        verdict known = defending ? list_defences(board, stone, &list) : list_attacks(board, stone, &list);
        if (known != UNDECIDED)
            return known;
        hoshi_color mover = defending ? defender : hs_opponent(defender);
        verdict wanted = defending ? ESCAPES : CAUGHT;
        drop_illegal(board, mover, ko, &list);
        if (list.count == 0)
            return defending ? CAUGHT : ESCAPES;
        for (int i = 0; i + 1 < list.count; i++) {
            board[1] = board[0];
            hoshi_point next_ko = hs_board_play(&board[1], mover, list.moves[i], NULL).ko;
            if (read_on(reader, level + 1, stone, !defending, next_ko) == wanted)
                return wanted;
        }
        ko = hs_board_play(board, mover, list.moves[list.count - 1], NULL).ko;
    }
}

static bool defence_fails(hs_ladder_reader *reader, hoshi_point stone) {
    reader->moves_left = MOVE_BUDGET;
    return read_on(reader, 0, stone, true, 0) == CAUGHT;
}

bool hs_ladder_is_caught(hs_ladder_reader *reader, const hoshi_board *board, hoshi_point stone) {
    reader->boards[0] = *board;
    return defence_fails(reader, stone);
}

int hs_ladder_attacks(hs_ladder_reader *reader, const hoshi_board *board, hoshi_point stone,
                      hoshi_point attacks[2]) {
    hoshi_point liberties[3];
    if (hs_board_liberties(board, stone, 3, liberties) != 2)
        return 0;
    hoshi_color defender = (hoshi_color)board->color[stone], attacker = hs_opponent(defender);
    int count = 0;
    for (int i = 0; i < 2; i++) {
        if (hs_board_is_suicide(board, attacker, liberties[i]))
            continue;
        reader->boards[0] = *board;
        hs_board_play(&reader->boards[0], attacker, liberties[i], NULL);
        if (defence_fails(reader, stone))
            attacks[count++] = liberties[i];
    }
    return count;
}
