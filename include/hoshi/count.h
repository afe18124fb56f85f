/* Counting a position whose dead stones are known. It needs no net. */
#ifndef HOSHI_COUNT_H
#define HOSHI_COUNT_H

#include <hoshi/game.h>

/* What a point turned out to be. */
typedef enum hoshi_point_kind {
    HOSHI_POINT_DAME = 0, /* empty and nobody's; also every point off the board */
    HOSHI_POINT_ALIVE = 1,
    HOSHI_POINT_SEKI = 2, /* a stone that is alive in seki */
    HOSHI_POINT_DEAD = 3,
    HOSHI_POINT_TERRITORY = 4,
    HOSHI_POINT_SEKI_EYE = 5, /* surrounded by a group in seki, under rules that give nothing for it */
    HOSHI_POINT_FALSE_EYE = 6 /* must be filled in the end, so it is not territory */
} hoshi_point_kind;

/* One side's items, which add up to `total`. Those that the method does not count are 0. */
typedef struct hoshi_tally {
    int territory;    /* surrounded points, those under dead stones included */
    int stones;       /* live stones on the board */
    int prisoners;    /* taken during play */
    int dead_stones;  /* the opponent's, lifted at the end */
    int pass_stones;  /* handed over by the opponent */
    int compensation; /* for Black's handicap stones */
    double komi;
    double total;
} hoshi_tally;

typedef struct hoshi_count {
    hoshi_counting counting;
    hoshi_tally black;
    hoshi_tally white;
    hoshi_result result;
    uint8_t kind[HOSHI_POINTS];  /* a map of hoshi_point_kind */
    uint8_t owner[HOSHI_POINTS]; /* a map of hoshi_color: who has the point as territory */
} hoshi_count;

/* Counts the present board as the game's rules say. A string is dead if the map `dead` is non-zero on any
 * of its stones; NULL means none is, and so do rules that remove no dead stones. */
HOSHI_API void hoshi_count_game(const hoshi_game *game, const uint8_t *dead, hoshi_count *count);

/* The same by a method of the caller's choice, for rules that allow either. */
HOSHI_API void hoshi_count_game_by(const hoshi_game *game, const uint8_t *dead, hoshi_counting counting,
                                   hoshi_count *count);

#endif
