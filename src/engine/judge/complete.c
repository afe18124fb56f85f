#include "engine/judge/judge.h"
#include "rules/game.h"

bool hs_complete(hoshi_judge *judge, hoshi_game *game, hs_findings *findings, hoshi_verdict *verdict) {
    (void)judge;
    (void)verdict;
    uint8_t work[HOSHI_POINTS];
    hs_survey_work(&findings->survey, &game->board, findings->dead, work);
    int open = 0;
    HS_EACH_POINT(&game->board, point)
        open += work[point] > HS_WORK_DAME;
    return open < 30;
}
