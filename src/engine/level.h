/* How a ranked level falls short of the engine's best. */
#ifndef HS_LEVEL_H
#define HS_LEVEL_H

#include "engine/engine.h"

/* The visits that a level searches; 0 for one that plays by eye alone. */
int hs_level_visits(hoshi_level level);

/* The move of a level that plays by eye, from those that the prepared root `line` has as legal.
 * `settled` is a map of the points that are already one side's. */
hoshi_point hs_level_glance(hoshi_level level, const hs_line *line, const hs_net_output *opinion,
                            const uint8_t *settled, uint64_t *random);

#endif
