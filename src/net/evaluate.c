#include "net/evaluate.h"

#include "net/features.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct hs_evaluator {
    const hoshi_net *net;
    hs_forward *forward;
    hs_features features;
    hs_raw_output raw;
    hs_feature_scratch scratch;
};

hs_evaluator *hs_evaluator_new(const hoshi_net *net) {
    hs_evaluator *evaluator = calloc(1, sizeof *evaluator);
    if (!evaluator)
        return NULL;
    evaluator->net = net;
    evaluator->forward = hs_forward_new(net);
    if (evaluator->forward)
        return evaluator;
    free(evaluator);
    return NULL;
}

void hs_evaluator_free(hs_evaluator *evaluator) {
    if (evaluator)
        hs_forward_free(evaluator->forward);
    free(evaluator);
}

/* A well-formed file can still overflow; NaN must not reach the search. */
static float tamed(float value) {
    const float bound = 1e4f;
    return isnan(value) ? 0 : value > bound ? bound : value < -bound ? -bound : value;
}

/* Good to 1e-7, and several times quicker than tanhf. */
static float squashed(float value) {
    return 1 - 2 / (1 + expf(2 * value));
}

static float softplus(float value) {
    return value > 20 ? value : log1pf(expf(value));
}

static void read_value(const hoshi_net *net, const hoshi_rules *rules, const hs_raw_output *raw,
                       hs_net_output *output) {
    bool can_be_void = rules->repetition == HOSHI_REPEAT_KO || rules->counting == HOSHI_COUNT_TERRITORY;
    float logits[3] = {tamed(raw->outcome[0]), tamed(raw->outcome[1]),
                       can_be_void ? tamed(raw->outcome[2]) : -INFINITY};
    float top = fmaxf(logits[0], fmaxf(logits[1], logits[2]));
    float win = expf(logits[0] - top), loss = expf(logits[1] - top), no_result = expf(logits[2] - top);
    float total = win + loss + no_result;
    output->win = win / total;
    output->loss = loss / total;
    output->no_result = no_result / total;

    /* The net's scores assume a result; a void game counts as 0. */
    float decided = 1 - output->no_result;
    float mean = tamed(raw->score[0] * net->mean_unit);
    float stdev = tamed(softplus(raw->score[1]) * net->stdev_unit);
    output->score_mean = mean * decided;
    output->score_stdev = sqrtf(decided * (stdev * stdev + mean * mean * output->no_result));
    output->lead = tamed(raw->score[2] * net->lead_unit) * decided;
}

void hs_evaluate(hs_evaluator *evaluator, const hs_net_input *input, int symmetry, hs_net_output *output) {
    const hs_raw_output *raw = &evaluator->raw;
    hs_compute_features(&evaluator->scratch, input, symmetry, &evaluator->features);
    hs_forward_run(evaluator->forward, &evaluator->features, &evaluator->raw);

    memset(output, 0, sizeof *output);
    output->policy[HOSHI_PASS] = tamed(raw->pass);
    HS_EACH_POINT(input->board, point) {
        int index = hs_feature_index(input->board, point, symmetry);
        output->policy[point] = tamed(raw->moves[index]);
        output->ownership[point] = squashed(tamed(raw->ownership[index]));
    }
    read_value(evaluator->net, input->rules, raw, output);
}

static float whole_komi(const hoshi_game *game) {
    const hoshi_rules *rules = hoshi_game_rules(game);
    int extra = rules->counting == HOSHI_COUNT_AREA
                    ? hoshi_rules_compensation(rules, hoshi_game_handicap(game))
                    : hoshi_game_prisoners(game, HOSHI_WHITE) - hoshi_game_prisoners(game, HOSHI_BLACK);
    return (float)(hoshi_game_komi(game) + extra);
}

void hs_input_from_game(const hoshi_game *game, hoshi_color to_move, hs_game_input *filled) {
    hs_net_input *input = &filled->input;
    *input = (hs_net_input){.board = hoshi_game_board(game),
                            .to_move = to_move,
                            .banned = filled->banned,
                            .rules = hoshi_game_rules(game),
                            .komi = whole_komi(game)};
    int moves = hoshi_game_move_count(game);
    for (int age = 0; age < HS_RECENT_MOVES && age < moves; age++)
        input->recent[age] = hoshi_game_move(game, moves - 1 - age);
    for (int age = 0; age < 2 && age < moves; age++) {
        hoshi_game_board_before(game, moves - 1 - age, &filled->previous[age]);
        input->previous[age] = &filled->previous[age];
    }
    input->pass_ends = hoshi_game_passes(game) > 0 && input->recent[0].color == hs_opponent(to_move);
    memset(filled->banned, 0, sizeof filled->banned);
    HS_EACH_POINT(input->board, point) {
        if (hs_is_stone(input->board, point))
            continue;
        hoshi_legality legality = hoshi_game_check(game, to_move, point);
        filled->banned[point] = legality == HOSHI_ILLEGAL_KO || legality == HOSHI_ILLEGAL_SUPERKO;
    }
}
