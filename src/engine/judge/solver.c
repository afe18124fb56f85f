/* Depth-first search with iterative deepening and a table of known positions. */
#include "engine/judge/solver.h"

#include "board/region.h"

#include <stdlib.h>
#include <string.h>

enum {
    TABLE_SIZE = 1 << 16,
    FAILS = -1
};

typedef struct entry {
    uint64_t key;
    uint16_t move;     /* that decided it */
    int8_t length;     /* of the proof, or FAILS */
    int8_t depth_read; /* for FAILS */
} entry;

typedef struct position {
    hoshi_board board;
    hoshi_color mover;
    hoshi_point ko;
} position;

struct hs_solver {
    hs_fight fight;
    hoshi_color defender, prover;
    int budget;
    bool cut_short; /* some line was stopped by the depth, so deeper reading may tell more */
    bool in_zone[HOSHI_POINTS];
    int success[3][HOSHI_POINTS]; /* how often each colour's move has worked, to try it early */
    entry table[TABLE_SIZE];
    position stack[HS_SOLVER_DEPTH + 1];
};

hs_solver *hs_solver_new(void) {
    return calloc(1, sizeof(hs_solver));
}

void hs_solver_free(hs_solver *solver) {
    free(solver);
}

bool hs_fight_enclose(hs_fight *fight, const uint8_t *safe, int most_empty) {
    const hoshi_board *board = fight->board;
    hoshi_color attacker = hs_opponent(board->color[fight->target]);
    uint8_t open[HOSHI_POINTS];
    for (int point = 0; point < HOSHI_POINTS; point++)
        open[point] = board->color[point] != HS_WALL && !(board->color[point] == attacker && safe[point]);
    hs_region zone;
    hs_region_grow(&zone, open, 1U << true, fight->target, (bool[HOSHI_POINTS]){false});
    int empty = 0;
    for (int i = 0; i < zone.count; i++)
        empty += board->color[zone.points[i]] == HOSHI_EMPTY;
    if (zone.count > HS_MAX_ZONE || empty > most_empty)
        return false;
    fight->zone_size = zone.count;
    memcpy(fight->zone, zone.points, (size_t)zone.count * sizeof *zone.points);
    return true;
}

/* Benson's test, for eyes of one point only, which is quick and enough: the defender can fill the rest. */
static bool has_two_eyes(const hs_solver *solver, const hoshi_board *board) {
    hoshi_point eyes[HS_MAX_ZONE];
    int count = 0;
    for (int i = 0; i < solver->fight.zone_size; i++) {
        hoshi_point point = solver->fight.zone[i];
        if (board->color[point] == HOSHI_EMPTY &&
            hs_neighbors(board, point, solver->defender) + hs_neighbors(board, point, HS_WALL) == 4)
            eyes[count++] = point;
    }
    while (count >= 2) {
        uint8_t eyes_of[HOSHI_POINTS] = {0}, last_eye[HOSHI_POINTS] = {0};
        for (int i = 0; i < 4 * count; i++) {
            int head = board->head[eyes[i / 4] + hs_sides[i % 4]];
            eyes_of[head] += last_eye[head] != i / 4 + 1;
            last_eye[head] = (uint8_t)(i / 4 + 1);
        }
        eyes_of[0] = 2;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            bool real = true;
            for (int side = 0; side < 4; side++)
                real &= eyes_of[board->head[eyes[i] + hs_sides[side]]] >= 2;
            if (real)
                eyes[kept++] = eyes[i];
        }
        if (kept == count)
            return eyes_of[board->head[solver->fight.target]] >= 2;
        count = kept;
    }
    return false;
}

/* In a chase the attacker fills liberties. A string in atari can only extend or capture a neighbour. */
static int chase_moves(const hs_solver *solver, const position *at, hoshi_point *moves) {
    const hoshi_board *board = &at->board;
    hoshi_point target = solver->fight.target;
    int count = hs_board_liberties(board, target, HOSHI_MAX_AREA, moves);
    if (at->mover != solver->defender)
        return count <= 3 ? count : 0;
    bool listed[HOSHI_POINTS] = {false};
    for (int i = 0; i < count; i++)
        listed[moves[i]] = true;
    bool in_atari = count == 1;
    HS_EACH_POINT(board, point) {
        hoshi_point move = point;
        if (in_atari) {
            bool capturable = board->color[point] == hs_opponent(at->mover) && hs_in_atari(board, point);
            move = capturable ? hs_atari_liberty(board, point) : HOSHI_PASS;
        }
        if (board->color[move] == HOSHI_EMPTY && !listed[move]) {
            listed[move] = true;
            moves[count++] = move;
        }
    }
    return count;
}

static int list_moves(const hs_solver *solver, const position *at, hoshi_point *moves) {
    const hs_fight *fight = &solver->fight;
    int count = fight->zone_size ? fight->zone_size : chase_moves(solver, at, moves), legal = 0;
    for (int i = 0; i < count; i++) {
        hoshi_point point = fight->zone_size ? fight->zone[i] : moves[i];
        if (point != at->ko && hs_board_check(&at->board, at->mover, point, false) == HOSHI_LEGAL)
            moves[legal++] = point;
    }
    /* If the attacker passed, the defender could pass too; only a ko ban gives a reason to wait. */
    if (at->mover == solver->defender || at->ko)
        moves[legal++] = HOSHI_PASS;
    return legal;
}

static void bring_best_forward(const hs_solver *solver, const position *at, hoshi_point hint,
                               hoshi_point *moves, int count) {
    hoshi_point target = solver->fight.target;
    if (hs_in_atari(&at->board, target))
        hint = hs_atari_liberty(&at->board, target);
    const int *success = solver->success[at->mover];
    int best = 0;
    for (int i = 1; i < count && moves[best] != hint; i++)
        best = moves[i] == hint || success[moves[i]] > success[moves[best]] ? i : best;
    hoshi_point first = moves[best];
    memmove(moves + 1, moves, (size_t)best * sizeof *moves);
    moves[0] = first;
}

/* False if the move takes part of the wall, after which the zone no longer holds the fight. */
static bool advance(const hs_solver *solver, position *at, hoshi_point point) {
    position *next = at + 1;
    next->board = at->board;
    next->mover = hs_opponent(at->mover);
    next->ko = 0;
    if (point == HOSHI_PASS)
        return true;
    uint16_t removed[HOSHI_MAX_AREA];
    hs_effect effect = hs_board_play(&next->board, at->mover, point, removed);
    next->ko = effect.ko;
    for (int i = 0; i < effect.captured && solver->fight.zone_size; i++) {
        if (!solver->in_zone[removed[i]])
            return false;
    }
    return true;
}

static uint64_t key_of(const position *at) {
    return at->board.hash ^ hs_mix((uint64_t)(at->ko * 4 + at->mover));
}

/* The length of a proof from this position within `depth` moves, or FAILS. */
static int read_on(hs_solver *solver, position *at, int depth) {
    bool proving_capture = solver->prover != solver->defender;
    if (at->board.color[solver->fight.target] != solver->defender)
        return proving_capture ? 0 : FAILS;
    if (has_two_eyes(solver, &at->board))
        return proving_capture ? FAILS : 0;
    uint64_t key = key_of(at);
    entry *known = &solver->table[key % TABLE_SIZE];
    hoshi_point hint = known->key == key ? known->move : HOSHI_NO_POINT;
    if (known->key == key && known->length != FAILS)
        return known->length;
    if (depth == 0 || solver->budget <= 0 || (known->key == key && known->depth_read >= depth)) {
        solver->cut_short |= known->key != key || known->depth_read < INT8_MAX;
        return FAILS;
    }

    hoshi_point moves[HOSHI_MAX_AREA + 1];
    int count = list_moves(solver, at, moves);
    bool chooses = at->mover == solver->prover, was_cut_short = solver->cut_short;
    solver->cut_short = false;
    entry found = {key, HOSHI_PASS, chooses ? FAILS : 0, 0};
    for (int i = 0; i < count; i++) {
        bring_best_forward(solver, at, hint, moves + i, count - i);
        solver->budget--;
        int length = advance(solver, at, moves[i]) ? read_on(solver, at + 1, depth - 1)
                     : proving_capture             ? FAILS
                                                   : 0;
        bool decides = (length != FAILS) == chooses;
        if (decides || (!chooses && length >= found.length)) {
            found.move = (uint16_t)moves[i];
            found.length = (int8_t)(length == FAILS ? FAILS : length < INT8_MAX ? length + 1 : length);
        }
        if (decides) {
            solver->success[at->mover][moves[i]] += depth;
            break;
        }
    }
    found.depth_read = (int8_t)(solver->cut_short ? depth : INT8_MAX);
    solver->cut_short = was_cut_short || (solver->cut_short && found.length == FAILS);
    *known = found;
    return found.length;
}

bool hs_solver_prove(hs_solver *solver, const hs_fight *fight, hoshi_color prover, hoshi_color first,
                     int budget) {
    solver->fight = *fight;
    solver->defender = (hoshi_color)fight->board->color[fight->target];
    solver->prover = prover;
    solver->budget = budget;
    if (fight->zone_size == 0 && prover == solver->defender)
        return false;
    /* A clean table makes the answer the same whatever was asked before. */
    memset(solver->table, 0, sizeof solver->table);
    memset(solver->success, 0, sizeof solver->success);
    memset(solver->in_zone, 0, sizeof solver->in_zone);
    for (int i = 0; i < fight->zone_size; i++)
        solver->in_zone[fight->zone[i]] = true;
    solver->stack[0] = (position){*fight->board, first, 0};
    for (int depth = 4; depth <= HS_SOLVER_DEPTH && solver->budget > 0; depth += depth < 16 ? 4 : 8) {
        solver->cut_short = false;
        if (read_on(solver, solver->stack, depth) != FAILS)
            return true;
        if (!solver->cut_short)
            break;
    }
    return false;
}

int hs_solver_capture_line(hs_solver *solver, hoshi_color first, hoshi_move *moves, int most) {
    position *at = solver->stack;
    *at = (position){*solver->fight.board, first, 0};
    for (int count = 0; count < most; count++) {
        if (at->board.color[solver->fight.target] != solver->defender)
            return count;
        /* The table may have lost this step of the proof; reading again restores it. */
        solver->budget = TABLE_SIZE;
        if (read_on(solver, at, HS_SOLVER_DEPTH) == FAILS)
            break;
        moves[count] = (hoshi_move){at->mover, solver->table[key_of(at) % TABLE_SIZE].move};
        advance(solver, at, moves[count].point);
        at[0] = at[1];
    }
    return 0;
}
