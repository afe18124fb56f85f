/* Prints a net's raw answers for bench/net-agreement. Usage: raw_net NET < positions
 * A position is a line: rules, komi, width, height, symmetry, then moves such as "B D4". An answer is a line:
 * win, loss and lead for the side to move, then a policy logit for each point and the pass, then ownership.
 */
#include "net/evaluate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double next_number(void) {
    const char *word = strtok(NULL, " \n");
    return word ? strtod(word, NULL) : 0;
}

static hoshi_game *read_position(char *line, int *symmetry) {
    const hoshi_rules *rules = hoshi_rules_find(strtok(line, " "));
    double komi = next_number();
    int width = (int)next_number(), height = (int)next_number();
    *symmetry = (int)next_number();
    hoshi_game *game = hoshi_game_new(width, height, rules, komi, NULL);
    for (const char *color; game && (color = strtok(NULL, " \n"));) {
        const char *vertex = strtok(NULL, " \n");
        hoshi_point point;
        if (!vertex || !hoshi_vertex_parse(vertex, width, height, &point) ||
            hoshi_game_replay(game, *color == 'B' ? HOSHI_BLACK : HOSHI_WHITE, point) != HOSHI_LEGAL) {
            hoshi_game_free(game);
            return NULL;
        }
    }
    return game;
}

static void print_answer(hs_evaluator *evaluator, const hoshi_game *game, int symmetry) {
    hs_game_input position;
    hs_net_output output;
    hs_input_from_game(game, hoshi_game_turn(game), &position);
    hs_evaluate(evaluator, &position.input, symmetry, &output);
    printf("%f %f %f", output.win, output.loss, output.lead);
    HS_EACH_POINT(position.input.board, point)
        printf(" %f", output.policy[point]);
    printf(" %f", output.policy[HOSHI_PASS]);
    HS_EACH_POINT(position.input.board, point)
        printf(" %f", output.ownership[point]);
    printf("\n");
}

int main(int argc, char **argv) {
    hoshi_error error = {.message = "Usage: raw_net NET < positions"};
    hoshi_net *net = argc == 2 ? hoshi_net_load(argv[1], &error) : NULL;
    hs_evaluator *evaluator = net ? hs_evaluator_new(net) : NULL;
    if (!evaluator) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        int symmetry;
        hoshi_game *game = read_position(line, &symmetry);
        if (game)
            print_answer(evaluator, game, symmetry);
        else
            puts("illegal");
        hoshi_game_free(game);
    }
    free(line);
    hs_evaluator_free(evaluator);
    hoshi_net_free(net);
    return EXIT_SUCCESS;
}
