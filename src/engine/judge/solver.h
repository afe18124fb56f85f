/* Exhaustive reading of one local fight. Ko follows the plain rule: threats elsewhere do not count. */
#ifndef HS_SOLVER_H
#define HS_SOLVER_H

#include "board/board.h"

#include <hoshi/game.h>

enum {
    HS_MAX_ZONE = 64,
    HS_SOLVER_DEPTH = 48
};

typedef struct hs_fight {
    const hoshi_board *board;
    hoshi_point target; /* a stone of the defender */
    /* The points where either side may play, walled in by stones of the attacker that are taken to be safe.
     * With none the fight is a chase over the open board, in which only a capture can be proven. */
    int zone_size;
    hoshi_point zone[HS_MAX_ZONE];
} hs_fight;

typedef struct hs_solver hs_solver;

hs_solver *hs_solver_new(void);
void hs_solver_free(hs_solver *solver);

/* Whether `prover` surely wins when `first` moves first: the attacker by capturing the target, the defender
 * by keeping it. False also if `budget` positions were not enough to tell. */
bool hs_solver_prove(hs_solver *solver, const hs_fight *fight, hoshi_color prover, hoshi_color first,
                     int budget);

/* After a proven capture: its moves, against the defence that holds out longest. Returns how many. */
int hs_solver_capture_line(hs_solver *solver, hoshi_color first, hoshi_move *moves, int most);

/* Walls in the target with the stones of the attacker on the map `safe`. False if that leaves more than
 * `most_empty` empty points inside, or more than HS_MAX_ZONE points. */
bool hs_fight_enclose(hs_fight *fight, const uint8_t *safe, int most_empty);

#endif
