/* The game information of a record, as values. */
#include <stdlib.h>
#include <string.h>

#include "record/points.h"
#include "record/words.h"

enum {
    RULES,
    KOMI,
    HANDICAP,
    RESULT,
    BLACK,
    WHITE,
    BLACK_RANK,
    WHITE_RANK,
    DATE,
    EVENT,
    TITLE,
    FIELDS
};

static const char names[FIELDS][3] = {"RU", "KM", "HA", "RE", "PB", "PW", "BR", "WR", "DT", "EV", "GN"};

/* SGF lets any one node of a line hold the game information. Returns the number of moves. */
static int gather(const hoshi_record *record, const char **fields) {
    int moves = 0;
    for (int field = 0; field < FIELDS; field++)
        fields[field] = "";
    for (const hoshi_node *node = record->root; node; node = node->child) {
        moves += hs_node_move_property(node) != NULL;
        for (const hoshi_property *property = node->properties; property; property = property->next)
            for (int field = 0; property->name[1] && field < FIELDS; field++)
                if (!*fields[field] && memcmp(property->name, names[field], 3) == 0)
                    fields[field] = property->values[0];
    }
    return moves;
}

static hoshi_result result_from(const char *text) {
    char form[HS_SHORT_FORM];
    hs_read_result(text, form);
    if (form[0] != 'B' && form[0] != 'W') {
        hoshi_ending ending = form[0] == 'V' ? HOSHI_END_VOID : HOSHI_END_NONE;
        return (hoshi_result){.ending = form[0] == '0' ? HOSHI_END_COUNT : ending};
    }
    hoshi_result result = {.ending = HOSHI_END_UNSTATED,
                           .winner = form[0] == 'B' ? HOSHI_BLACK : HOSHI_WHITE};
    int hundredths;
    if (form[2] == 'R') {
        result.ending = HOSHI_END_RESIGNATION;
    } else if (form[2] == 'T') {
        result.ending = HOSHI_END_TIME;
    } else if (form[2] == 'F') {
        result.ending = HOSHI_END_FORFEIT;
    } else if (hs_read_number(form + 2, &hundredths)) {
        result.ending = HOSHI_END_COUNT;
        result.margin = hundredths / 100.0;
    }
    return result;
}

void hoshi_record_describe(const hoshi_record *record, hoshi_record_info *info) {
    const char *fields[FIELDS];
    int moves = gather(record, fields), hundredths, handicap;
    hs_size size = hs_record_size(record);
    const hoshi_rules *rules = *fields[RULES] ? hs_read_rules(fields[RULES]) : NULL;
    bool in_stones;
    bool has_komi =
        hs_read_komi(fields[KOMI], &hundredths, &in_stones) && abs(hundredths) <= 100 * HOSHI_MAX_KOMI;
    bool has_handicap =
        hs_read_integer(fields[HANDICAP], &handicap) && handicap >= 2 && handicap < HOSHI_MAX_AREA;
    *info = (hoshi_record_info){
        .width = size.width,
        .height = size.height,
        .rules = rules ? rules : hoshi_rules_default(),
        .komi = has_komi ? hundredths / 100.0 : 0,
        .has_rules = rules != NULL,
        .has_komi = has_komi,
        .handicap = has_handicap ? handicap : 0,
        .moves = moves,
        .result = result_from(fields[RESULT]),
        .black = fields[BLACK],
        .white = fields[WHITE],
        .black_rank = fields[BLACK_RANK],
        .white_rank = fields[WHITE_RANK],
        .date = fields[DATE],
        .event = fields[EVENT],
        .title = fields[TITLE],
    };
}
