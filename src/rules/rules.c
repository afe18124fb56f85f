/* The rule sets, as one table. */
#include <hoshi/rules.h>

#include <stdio.h>
#include <strings.h>

#define TERRITORY .counting = HOSHI_COUNT_TERRITORY, .repetition = HOSHI_REPEAT_KO, .removes_dead = true
#define AREA(superko) .counting = HOSHI_COUNT_AREA, .repetition = (superko), .points_in_seki = true

static const hoshi_rules table[] = {
    {"japanese", "Japanese", 6.5, TERRITORY, .resumer_waits = true},
    {"chinese", "Chinese", 7.5, AREA(HOSHI_REPEAT_POSITIONAL), .removes_dead = true, .free_handicap = true,
     .compensation = HOSHI_COMPENSATE_N},
    {"korean", "Korean", 6.5, TERRITORY},
    {"aga", "AGA", 7.5, AREA(HOSHI_REPEAT_SITUATIONAL), .removes_dead = true, .pass_stones = true,
     .compensation = HOSHI_COMPENSATE_N_MINUS_1},
    {"bga", "BGA", 7.5, AREA(HOSHI_REPEAT_NATURAL_SITUATIONAL), .removes_dead = true, .pass_stones = true,
     .compensation = HOSHI_COMPENSATE_N_MINUS_1},
    {"nz", "NZ", 7, AREA(HOSHI_REPEAT_SITUATIONAL), .removes_dead = true, .suicide = true,
     .free_handicap = true},
    /* Situational superko stands in for Ing's fighting and disturbing kos. */
    {"ing", "GOE", 8, AREA(HOSHI_REPEAT_SITUATIONAL), .removes_dead = true, .suicide = true,
     .free_handicap = true, .compensation = HOSHI_COMPENSATE_N, .tie = HOSHI_TIE_BLACK_UNLESS_HANDICAP},
    {"tromp-taylor", "Tromp-Taylor", 7.5, AREA(HOSHI_REPEAT_POSITIONAL), .suicide = true,
     .free_handicap = true},
    {"wagc", "WAGC", 6.5, TERRITORY},
    {"simple", "Simple", 6, TERRITORY, .tie = HOSHI_TIE_WHITE},
};

const hoshi_rules *hoshi_rules_at(int index) {
    return (size_t)index < sizeof table / sizeof *table ? &table[index] : NULL;
}

const hoshi_rules *hoshi_rules_find(const char *name) {
    for (int i = 0; hoshi_rules_at(i); i++) {
        if (strcasecmp(name, table[i].name) == 0)
            return &table[i];
    }
    return NULL;
}

const hoshi_rules *hoshi_rules_default(void) {
    return &table[0];
}

int hoshi_rules_compensation(const hoshi_rules *rules, int handicap) {
    if (handicap < 2 || rules->compensation == HOSHI_COMPENSATE_NONE)
        return 0;
    return rules->compensation == HOSHI_COMPENSATE_N ? handicap : handicap - 1;
}

/* In whole numbers, because printf's decimal point follows the embedding program's locale. */
static void format_margin(char winner, double margin, char text[HOSHI_RESULT_SIZE]) {
    unsigned thousandths = margin > 0 && margin < 1e6 ? (unsigned)(margin * 1000 + 0.5) : 0;
    int end = snprintf(text, HOSHI_RESULT_SIZE, "%c+%u.%03u", winner, thousandths / 1000, thousandths % 1000);
    while (text[end - 1] == '0')
        end--;
    text[text[end - 1] == '.' ? end - 1 : end] = '\0';
}

char *hoshi_result_format(hoshi_result result, char text[HOSHI_RESULT_SIZE]) {
    char winner = result.winner == HOSHI_BLACK ? 'B' : 'W';
    if (result.ending == HOSHI_END_NONE)
        text[0] = '\0';
    else if (result.ending == HOSHI_END_VOID)
        snprintf(text, HOSHI_RESULT_SIZE, "Void");
    else if (result.winner == HOSHI_EMPTY)
        snprintf(text, HOSHI_RESULT_SIZE, "0");
    else if (result.ending == HOSHI_END_COUNT)
        format_margin(winner, result.margin, text);
    else
        snprintf(text, HOSHI_RESULT_SIZE, "%c+%s", winner,
                 result.ending == HOSHI_END_RESIGNATION ? "R"
                 : result.ending == HOSHI_END_TIME      ? "T"
                 : result.ending == HOSHI_END_FORFEIT   ? "F"
                                                        : "");
    return text;
}
