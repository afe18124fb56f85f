/* Reads a record, finds its dead stones with the built-in net, and prints the result.
 *
 *     cc score_record.c $(pkg-config --cflags --libs hoshi)
 */
#include <hoshi/judge.h>
#include <hoshi/record.h>

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "Usage: %s FILE\n", argv[0]);
        return 2;
    }
    hoshi_error error = {.message = "There is not enough memory."};
    hoshi_record *record = hoshi_record_load(argv[1], NULL, &error);
    hoshi_game *game = record ? hoshi_record_replay(record, NULL, NULL, NULL, NULL, &error) : NULL;
    hoshi_net *net = game ? hoshi_net_builtin(&error) : NULL;
    hoshi_judge *judge = net ? hoshi_judge_new(net, &error) : NULL;

    hoshi_verdict verdict;
    char result[HOSHI_RESULT_SIZE];
    bool scored = judge && hoshi_judge_record(judge, game, &verdict);
    if (scored)
        printf("%s (%s)\n", hoshi_result_format(verdict.count.result, result),
               hoshi_basis_name(verdict.basis));
    else
        fprintf(stderr, "%s\n", error.message);

    hoshi_judge_free(judge);
    hoshi_net_free(net);
    hoshi_game_free(game);
    hoshi_record_free(record);
    return scored ? 0 : 1;
}
