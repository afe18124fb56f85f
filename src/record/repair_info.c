/* Repairs to the game information. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "record/repair.h"
#include "record/words.h"

/* The first value that is not blank. */
static const char *stated(const hoshi_node *node, const char *name) {
    const hoshi_property *property = hs_node_find(node, name);
    for (int i = 0; property && i < property->count; i++)
        if (property->values[i][strspn(property->values[i], " \t\n")])
            return property->values[i];
    return NULL;
}

static void not_understood(const hoshi_node *node, const char *what, const char *text, const char *assumed) {
    hs_warn(node->record, node->line, "the %s \"%.60s\" is not understood; kept it%s", what, text, assumed);
}

bool hs_repair_size(hoshi_record *record, hoshi_error *error) {
    hoshi_node *root = record->root, *node = root;
    const char *game = stated(root, "GM");
    int number, width = 19, height = 19;
    if (game && hs_read_integer(game, &number) && number > 1)
        return hs_record_fail(error, HOSHI_ERROR_UNSUPPORTED, root->line,
                              "this is a record of another game than Go: it has GM[%d], and Go is GM[1]",
                              number);

    while (!stated(node, "SZ") && node->child)
        node = node->child;
    const char *text = stated(node, "SZ");
    if (text && !hs_read_size(text, &width, &height))
        return hs_record_fail(error, HOSHI_ERROR_INVALID, node->line, "cannot read the board size \"%.30s\"",
                              text);
    if (width < HOSHI_MIN_SIZE || height < HOSHI_MIN_SIZE || width > HOSHI_MAX_SIZE ||
        height > HOSHI_MAX_SIZE)
        return hs_record_fail(error, HOSHI_ERROR_LIMIT, node->line,
                              "the board size is %.30s, but a board has %d to %d lines a side", text,
                              HOSHI_MIN_SIZE, HOSHI_MAX_SIZE);
    if (text && node != root)
        hs_warn(record, node->line, "the board size is not in the first node; took it from here");

    char size[HS_SHORT_FORM];
    snprintf(size, sizeof size, width == height ? "%d" : "%d:%d", width, height);
    const hoshi_property *sizes = hs_node_find(root, "SZ");
    if (sizes && sizes->count > 1)
        hs_warn(record, root->line, "the board size is given more than once; assumed %s", size);
    hoshi_node_set(root, "SZ", size);
    return true;
}

static void repair_rules(hoshi_node *node) {
    const char *text = stated(node, "RU");
    if (!text)
        return;
    const hoshi_rules *rules = hs_read_rules(text);
    if (!rules)
        not_understood(node, "rule set", text, " and assumed Japanese rules");
    else if (hs_spells_rules_out(text))
        hs_warn(node->record, node->line, "took the rules \"%.60s\" for the nearest set, %s", text,
                rules->name);
    else if (!strpbrk(text, "(,0123456789"))
        hoshi_node_set(node, "RU", rules->sgf_name);
}

static bool is_from_fox(const hoshi_node *node) {
    const hoshi_property *programs = hs_node_find(node->record->root, "AP");
    for (int i = 0; programs && i < programs->count; i++)
        if (hs_find_word(programs->values[i], "foxwq|FoxWQ|Foxwq|FOXWQ"))
            return true;
    return false;
}

/* Fox writes komi in hundredths, and its files keep that after other programs have saved them. Elsewhere
 * only the figures that would be a usual komi are taken so. */
static bool is_in_hundredths(const hoshi_node *node, const char *text, int hundredths) {
    int written = abs(hundredths) / 100;
    if (hundredths % 2500 != 0)
        return false;
    if (is_from_fox(node) && !strchr(text, '.'))
        return written >= 50;
    return written >= 275 && written <= 800 && (written % 100 != 0 || written >= 600);
}

static void warn_of_lost_komi(const hoshi_node *node) {
    const char *handicap = stated(node, "HA");
    int stones = 0;
    if (handicap)
        hs_read_integer(handicap, &stones);
    /* Fox's files lose its name when another program saves them, but keep HA[0] and the ranks. */
    bool like_fox = is_from_fox(node) || (handicap && stated(node, "BR") && stated(node, "WR"));
    if (like_fox && stones == 0 && !hs_node_find(node, "AB"))
        hs_warn(node->record, node->line,
                "this even game has komi 0, but files from Fox often lose their komi; kept 0");
}

static void repair_komi(hoshi_node *node) {
    const char *text = stated(node, "KM"), *rules_text = stated(node, "RU");
    int hundredths;
    bool in_stones;
    if (!text) {
        hoshi_node_remove(node, "KM");
        return;
    }
    bool understood = hs_read_komi(text, &hundredths, &in_stones);
    bool scaled = understood && is_in_hundredths(node, text, hundredths);
    if (scaled) {
        const hoshi_rules *rules = rules_text ? hs_read_rules(rules_text) : NULL;
        hundredths /= 100;
        in_stones = abs(hundredths) % 50 == 25 ||
                    (rules == hoshi_rules_find("chinese") && hundredths > 50 && hundredths < 500);
        hundredths *= in_stones ? 2 : 1;
    }
    if (!understood || abs(hundredths) > 100 * HOSHI_MAX_KOMI) {
        not_understood(node, "komi", text, " and assumed 0");
        return;
    }
    char number[HS_SHORT_FORM + 2];
    hs_format_number(hundredths, number);
    if (scaled || in_stones)
        hs_warn(node->record, node->line, "read the komi \"%.30s\" as %s points: it is counted in %s%s", text,
                number, scaled ? "hundredths of " : "",
                in_stones ? (scaled ? "a stone" : "stones") : "a point");
    if (hundredths == 0)
        warn_of_lost_komi(node);
    /* The decimal point keeps a large komi in a Fox file from being taken for hundredths next time. */
    if (abs(hundredths) >= 5000 && hundredths % 100 == 0)
        memcpy(number + strlen(number), ".0", sizeof ".0");
    hoshi_node_set(node, "KM", number);
}

static void repair_words(hoshi_node *node, const char *name, const char *what,
                         hs_reading (*read)(const char *, char[HS_SHORT_FORM])) {
    const char *text = stated(node, name);
    char short_form[HS_SHORT_FORM];
    hs_reading reading = text ? read(text, short_form) : HS_SAYS_MORE;
    if (reading == HS_UNDERSTOOD)
        hoshi_node_set(node, name, short_form);
    else if (reading == HS_NOT_UNDERSTOOD && what)
        not_understood(node, what, text, "");
}

static void repair_handicap_number(hoshi_node *node) {
    const char *text = stated(node, "HA");
    char number[HS_SHORT_FORM];
    int stones;
    if (!text) {
        hoshi_node_remove(node, "HA");
    } else if (!hs_read_integer(text, &stones) || stones >= HOSHI_MAX_AREA) {
        not_understood(node, "handicap", text, " and assumed none");
    } else {
        hs_format_number(100 * stones, number);
        hoshi_node_set(node, "HA", number);
    }
}

static void trim_name(hoshi_node *node, const char *name) {
    hoshi_property *property = hs_node_find(node, name);
    if (property)
        property->values[0] = hs_trim(property->values[0]);
}

void hs_repair_info(hoshi_node *node) {
    repair_rules(node);
    repair_komi(node);
    repair_handicap_number(node);
    repair_words(node, "RE", "result", hs_read_result);
    repair_words(node, "BR", "rank", hs_read_rank);
    repair_words(node, "WR", "rank", hs_read_rank);
    /* SGF allows a year alone, lists and more, and nothing depends on the date. */
    repair_words(node, "DT", NULL, hs_read_date);
    trim_name(node, "PB");
    trim_name(node, "PW");
}
