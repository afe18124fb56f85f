/* Any bytes must be refused with a message, or load as a net whose answers are finite. */
#include "net/evaluate.h"

#include <math.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    hoshi_error error = {0};
    hoshi_net *net = hoshi_net_from_memory(data, size, &error);
    if (!net) {
        if (error.code == HOSHI_OK || !error.message[0])
            abort();
        return 0;
    }
    hoshi_board board;
    hs_board_init(&board, 5, 3);
    hs_board_play(&board, HOSHI_WHITE, hs_point(1, 1), NULL);
    hs_net_input input = {.board = &board, .to_move = HOSHI_BLACK, .rules = hoshi_rules_default()};
    hs_net_output output;
    hs_evaluator *evaluator = hs_evaluator_new(net);
    hs_evaluate(evaluator, &input, (int)(size % HS_SYMMETRIES), &output);
    if (!isfinite(output.win + output.lead + output.score_stdev + output.policy[HOSHI_PASS]))
        abort();
    hs_evaluator_free(evaluator);
    hoshi_net_free(net);
    return 0;
}
