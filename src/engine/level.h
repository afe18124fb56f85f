/* How a ranked level falls short of the engine's best. */
#ifndef HS_LEVEL_H
#define HS_LEVEL_H

#include <hoshi/engine.h>

typedef struct hs_manner {
    float sight;       /* the chance of noticing a move far from the last one */
    float temperature; /* above 0, it may prefer a worse move to a better */
    int visits;        /* with fewer than two, it plays by eye alone */
} hs_manner;

hs_manner hs_level_manner(hoshi_level level);

#endif
