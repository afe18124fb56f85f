/* Counts and verdicts as JSON, in the one shape that `score --json` and the server share.
 * Each function returns a new reference. `height` is the board's. */
#ifndef APP_VERDICT_JSON_H
#define APP_VERDICT_JSON_H

#include <hoshi/judge.h>

#include <jansson.h>

/* "black" or "white"; NULL for HOSHI_EMPTY. */
const char *color_word(hoshi_color color);

json_t *json_vertex(hoshi_point point, int height);
json_t *json_vertices(const hoshi_point *points, int count, int height);

/* The vertices at which `map` holds `value`. */
json_t *json_where(const uint8_t *map, uint8_t value, int height);

/* `result`, `points`, `counting` and `items`. */
json_t *json_count(const hoshi_count *count);

/* Those, and `dead`, `seki`, `unsettled`, `basis`, `estimate` and `completion`. */
json_t *json_verdict(const hoshi_verdict *verdict, int height);

/* The group at `stone`, with its status and the reason for it. NULL if there is no stone. */
json_t *json_group(hoshi_judge *judge, const hoshi_game *game, const hoshi_verdict *verdict,
                   hoshi_point stone);

#endif
