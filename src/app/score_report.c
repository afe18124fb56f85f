#include "app/score_report.h"

#include "app/board_text.h"
#include "app/verdict_text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Reads the vertex that `*list` starts with, and steps past it. */
static bool next_vertex(const char **list, int width, int height, char *vertex, hoshi_point *point) {
    size_t length = strcspn(*list, ", ");
    snprintf(vertex, HOSHI_VERTEX_SIZE, "%.*s", (int)length, *list);
    *list += length;
    *list += strspn(*list, ", ");
    return hoshi_vertex_parse(vertex, width, height, point) && *point != HOSHI_PASS;
}

bool score_dead_list_is_valid(const char *list) {
    char vertex[HOSHI_VERTEX_SIZE];
    hoshi_point point;
    if (strcasecmp(list, "none") == 0)
        return true;
    while (next_vertex(&list, HOSHI_MAX_SIZE, HOSHI_MAX_SIZE, vertex, &point)) {
        if (!*list)
            return true;
    }
    return false;
}

static bool read_dead(report *r, const char *list, uint8_t *dead) {
    char vertex[HOSHI_VERTEX_SIZE], message[80];
    hoshi_point point;
    while (*list && next_vertex(&list, r->info.width, r->info.height, vertex, &point)) {
        if (hoshi_board_at(hoshi_game_board(r->game), point) == HOSHI_EMPTY) {
            snprintf(message, sizeof message, "--dead names %s, where there is no stone.", vertex);
            report_fail(r, message);
            return false;
        }
        dead[point] = true;
    }
    return true;
}

static json_t *json_vertex(const report *r, hoshi_point point) {
    char vertex[HOSHI_VERTEX_SIZE];
    return json_string(hoshi_vertex_format(point, r->info.height, vertex));
}

static json_t *json_where(const report *r, const uint8_t *map, uint8_t value) {
    json_t *list = json_array();
    for (hoshi_point point = 0; point < HOSHI_POINTS; point++) {
        if (map[point] == value)
            json_array_append_new(list, json_vertex(r, point));
    }
    return list;
}

static const char *color_word(hoshi_color color) {
    return color == HOSHI_BLACK ? "black" : "white";
}

static json_t *json_moves(const report *r, const hoshi_move *moves, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_pack("{ss so}", "color", color_word(moves[i].color), "point",
                                              json_vertex(r, moves[i].point)));
    return list;
}

static json_t *json_tally(const hoshi_tally *tally) {
    return json_pack("{si si si si si si so}", "territory", tally->territory, "stones", tally->stones,
                     "prisoners", tally->prisoners, "dead_stones", tally->dead_stones, "pass_stones",
                     tally->pass_stones, "compensation", tally->compensation, "komi",
                     json_points(tally->komi));
}

static json_t *json_groups(const report *r, hoshi_judge *judge, const hoshi_verdict *verdict) {
    json_t *groups = json_array();
    for (int group = 1; group <= verdict->group_count; group++) {
        uint8_t stones[HOSHI_POINTS];
        hoshi_reason reason;
        if (!hoshi_judge_explain(judge, r->game, verdict, verdict_group(verdict, group, stones), &reason))
            continue;
        json_t *points = json_array();
        for (int i = 0; i < reason.point_count; i++)
            json_array_append_new(points, json_vertex(r, reason.points[i]));
        json_array_append_new(groups, json_pack("{ss so ss sb ss so so}", "color", color_word(reason.color),
                                                "stones", json_where(r, stones, true), "status",
                                                hoshi_status_name(reason.status), "proven", reason.proven,
                                                "reason", reason.text, "points", points, "moves",
                                                json_moves(r, reason.moves, reason.move_count)));
    }
    return groups;
}

static json_t *json_verdict(const report *r, const hoshi_verdict *verdict) {
    const hoshi_count *count = &verdict->count;
    char result[HOSHI_RESULT_SIZE];
    return json_pack(
        "{ss s{so so} so so so ss sb ss s{so so} so}", "result", hoshi_result_format(count->result, result),
        "points", "black", json_points(count->black.total), "white", json_points(count->white.total), "dead",
        json_where(r, verdict->dead, true), "seki", json_where(r, verdict->status, HOSHI_STATUS_SEKI),
        "unsettled", json_where(r, verdict->unsettled, true), "basis", hoshi_basis_name(verdict->basis),
        "estimate", verdict->basis == HOSHI_BASIS_ESTIMATED, "counting",
        count->counting == HOSHI_COUNT_AREA ? "area" : "territory", "items", "black",
        json_tally(&count->black), "white", json_tally(&count->white), "completion",
        json_moves(r, verdict->completion, verdict->completion_length));
}

static void print_summary(FILE *out, const report *r, const hoshi_verdict *verdict) {
    const hoshi_count *count = &verdict->count;
    char result[HOSHI_RESULT_SIZE];
    hoshi_result_format(count->result, result);
    if (verdict->basis == HOSHI_BASIS_ESTIMATED)
        fprintf(out, "about %s (an estimate: the game is not over)", result);
    else
        fprintf(out, "%s (Black %g, White %g)", result, count->black.total, count->white.total);
    if (verdict->basis == HOSHI_BASIS_COUNTED && verdict->unsettled_count > 0) {
        fputs(", but unsettled at", out);
        print_points(out, hoshi_game_board(r->game), verdict->unsettled, 6);
        fputs(" ('hoshi play FILE' can resume it)", out);
    }
}

static void print_final_board(FILE *out, const report *r, const hoshi_verdict *verdict) {
    hoshi_game *completed = hoshi_game_copy(r->game);
    for (int i = 0; completed && i < verdict->completion_length; i++)
        hoshi_game_replay(completed, verdict->completion[i].color, verdict->completion[i].point);
    if (completed)
        board_text_print(out, completed, &verdict->count, wants_color(stdout));
    hoshi_game_free(completed);
}

static void print_details(FILE *out, const report *r, hoshi_judge *judge, const hoshi_verdict *verdict) {
    const hoshi_board *board = hoshi_game_board(r->game);
    if (verdict->completion_length > 0) {
        fputs("The record stops early. These moves finish the dame and forced defences:", out);
        print_moves(out, board, verdict->completion, verdict->completion_length);
        fputc('\n', out);
    }
    print_final_board(out, r, verdict);
    fputc('\n', out);
    for (int group = 1; group <= verdict->group_count; group++) {
        uint8_t stones[HOSHI_POINTS];
        print_reason(out, judge, r->game, verdict, verdict_group(verdict, group, stones));
    }
    fputc('\n', out);
    print_count(out, &verdict->count);
    if (verdict->basis == HOSHI_BASIS_ESTIMATED)
        fputs("This is an estimate: the surrounded points are those that each side can expect.", out);
    else
        print_result(out, verdict->count.result);
    fputs("\n\n", out);
}

static void write_text(score_report *scored, bool explain, hoshi_judge *judge, const hoshi_verdict *verdict) {
    size_t length;
    FILE *out = open_memstream(&scored->text, &length);
    if (out) {
        print_summary(out, &scored->report, verdict);
        fclose(out);
    }
    out = explain ? open_memstream(&scored->details, &length) : NULL;
    if (out) {
        print_details(out, &scored->report, judge, verdict);
        fclose(out);
    }
}

static bool reach_verdict(report *r, const char *dead_list, hoshi_judge *judge, hoshi_verdict *verdict) {
    uint8_t dead[HOSHI_POINTS] = {0};
    if (r->outcome != OUTCOME_OK || (dead_list && !read_dead(r, dead_list, dead)))
        return false;
    if (dead_list)
        hoshi_judge_position(judge, r->game, dead, verdict);
    else if (!hoshi_judge_record(judge, r->game, verdict))
        report_fail(r, "There is not enough memory.");
    return r->outcome == OUTCOME_OK;
}

void score_report_make(score_report *scored, input_game *input, const score_request *request,
                       hoshi_judge *judge) {
    *scored = (score_report){0};
    report *r = &scored->report;
    report_make(r, input, request->rules, request->komi);
    hoshi_verdict verdict;
    bool judged = reach_verdict(r, request->dead, judge, &verdict);
    if (request->json)
        scored->json = report_json(r);
    if (judged && request->json) {
        json_object_update_new(scored->json, json_verdict(r, &verdict));
        if (request->explain)
            json_object_set_new(scored->json, "groups", json_groups(r, judge, &verdict));
    } else if (judged) {
        write_text(scored, request->explain, judge, &verdict);
    }
}

void score_report_print(score_report *scored) {
    if (scored->json)
        report_print_json(scored->json);
    else
        report_print_text(&scored->report, scored->text);
    if (scored->details)
        fputs(scored->details, stdout);
    free(scored->text);
    free(scored->details);
    report_release(&scored->report);
}
