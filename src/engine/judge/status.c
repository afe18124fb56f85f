#include "engine/judge/judge.h"

#include <string.h>

bool hs_prove_status(hoshi_judge *judge, const hoshi_board *board, const uint8_t *safe, hoshi_point stone,
                     bool dead, int budget) {
    hs_fight fight = {.board = board, .target = stone};
    hoshi_color owner = (hoshi_color)board->color[stone], enemy = hs_opponent(owner);
    return hs_fight_enclose(&fight, safe, 14) &&
           hs_solver_prove(judge->solver, &fight, dead ? enemy : owner, dead ? owner : enemy, budget);
}

void hs_find_dead(hoshi_judge *judge, const hoshi_board *board, hs_findings *findings) {
    hs_survey_board(judge->evaluator, board, HS_SYMMETRIES, &findings->survey);
    hs_survey_dead(&findings->survey, board, findings->dead);
    memcpy(findings->decided, findings->survey.pass_alive, HOSHI_POINTS);
}
