/* A weak player does not choose badly among all moves: they fail to see most of them. So a level notices each
 * move only by chance, more readily near the last stone and at an atari, and plays the best that it noticed.
 * Stronger levels notice everything, and then begin to read ahead. */
#include "engine/level.h"

#include "board/error.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

typedef struct manner {
    hoshi_level level;
    float sight;       /* the chance of noticing a move far from the last one */
    float temperature; /* above 0, it may prefer a worse move to a better */
    float visits;
} manner;

/* Set by matches, as docs/levels.md tells. Levels in between are interpolated. */
static const manner manners[] = {
    {-25, 0.038F, 0.9F, 0}, {-13, 0.14F, 0.75F, 0}, {-8, 0.4F, 0.65F, 0},
    {-4, 1.0F, 0.3F, 0},    {0, 1.0F, 0.2F, 12},
};

enum {
    MANNER_COUNT = sizeof manners / sizeof *manners
};

hoshi_level hoshi_level_strongest_rank(void) {
    return manners[MANNER_COUNT - 1].level;
}

bool hoshi_level_parse(const char *text, hoshi_level *level, hoshi_error *error) {
    double grade = HOSHI_LEVEL_MAX;
    if (strcasecmp(text, "max") != 0 && !hoshi_rank_parse(text, &grade, NULL))
        return hs_fail(error, HOSHI_ERROR_INVALID, "A level is a rank, such as 18k or 1d, or max.");
    *level = grade > hoshi_level_strongest_rank() ? HOSHI_LEVEL_MAX : (int)fmax(grade, HOSHI_LEVEL_WEAKEST);
    return true;
}

char *hoshi_level_format(hoshi_level level, char text[HOSHI_RANK_SIZE]) {
    if (level <= hoshi_level_strongest_rank())
        return hoshi_rank_format(level, text);
    snprintf(text, HOSHI_RANK_SIZE, "max");
    return text;
}

static manner manner_of(hoshi_level level) {
    const manner *below = manners;
    while (below + 2 < manners + MANNER_COUNT && below[1].level <= level)
        below++;
    const manner *above = below + 1;
    float part = fmaxf((float)(level - below->level) / (float)(above->level - below->level), 0);
    return (manner){level, below->sight * powf(above->sight / below->sight, part),
                    below->temperature + part * (above->temperature - below->temperature),
                    (below->visits + 1) * powf((above->visits + 1) / (below->visits + 1), part) - 1};
}

int hs_level_visits(hoshi_level level) {
    return (int)lroundf(manner_of(level).visits);
}

static bool answers_atari(const hoshi_board *board, hoshi_point point) {
    for (int i = 0; i < 4; i++) {
        if (hs_is_stone(board, point + hs_sides[i]) && hs_in_atari(board, point + hs_sides[i]))
            return true;
    }
    return false;
}

static float chance_to_notice(const manner *way, const hs_line *line, hoshi_point point) {
    const hoshi_board *board = &line->board;
    /* Even a beginner looks at a few moves, so a small board is taken in more fully. */
    float looks = way->sight * sqrtf(361.0F / (float)(board->width * board->height));
    hoshi_move last = line->input.recent[0];
    if (last.color != HOSHI_EMPTY && last.point != HOSHI_PASS) {
        int dx = hs_x(point) - hs_x(last.point), dy = hs_y(point) - hs_y(last.point);
        looks *= 1 + 8 / (1 + (float)(dx * dx + dy * dy) / 3);
    }
    if (answers_atari(board, point))
        looks += 0.75F;
    return looks;
}

/* Moves that nobody who knows the rules would play, unless they are in fact good. */
static bool is_senseless(const hs_line *line, const uint8_t *settled, hoshi_point point) {
    const hoshi_board *board = &line->board;
    hoshi_color color = line->input.to_move;
    if (settled[point] || hs_board_is_eye(board, color, point) || hs_board_self_atari(board, color, point))
        return true;
    int stones = 0;
    for (int i = 0; i < 4; i++)
        stones += hs_is_stone(board, point + hs_sides[i]) + hs_is_stone(board, point + hs_diagonals[i]);
    return stones == 0 && hs_neighbors(board, point, HS_WALL) > 0;
}

hoshi_point hs_level_glance(hoshi_level level, const hs_line *line, const hs_net_output *opinion,
                            const uint8_t *settled, uint64_t *random) {
    const float *logits = opinion->policy;
    hoshi_point favorite = -1, chosen = -1;
    for (hoshi_point point = 0; point < HOSHI_POINTS; point++) {
        if (line->legal[point] && (favorite < 0 || logits[point] > logits[favorite]))
            favorite = point;
    }
    manner way = manner_of(level);
    /* A player who has seen nothing worth playing looks again. */
    for (int look = 0; look < 20 && chosen < 0 && favorite != HOSHI_PASS; look++) {
        double best = -INFINITY;
        HS_EACH_POINT(&line->board, point) {
            float shortfall = logits[favorite] - logits[point];
            if (!line->legal[point] || hs_random_unit(random) >= chance_to_notice(&way, line, point) ||
                (shortfall > 1 && is_senseless(line, settled, point)))
                continue;
            double appeal = -shortfall - way.temperature * log(-log(hs_random_unit(random) + 1e-300));
            if (appeal > best) {
                best = appeal;
                chosen = point;
            }
        }
    }
    return chosen < 0 ? favorite : chosen;
}
