/* The lie of the land once the dead stones are lifted: regions, eyes and seki. */
#ifndef HS_LAYOUT_H
#define HS_LAYOUT_H

#include "board/region.h"

typedef struct hs_layout {
    const hoshi_board *board;
    hoshi_board live;            /* `board` without its dead stones */
    uint8_t owner[HOSHI_POINTS]; /* the colour that surrounds each empty point of `live` */
    /* By colour: every point of each group that has neither two eyes nor the room to make them. A group is
     * all that its owner could join up: stones, their territory and the dame between them. */
    bool eyeless[3][HOSHI_POINTS];
} hs_layout;

/* `pass_alive` is the board's map from hoshi_board_pass_alive: eyes that look false can still hold, as when a
 * group runs in a ring. */
void hs_layout_make(hs_layout *layout, const hoshi_board *board, const uint8_t *dead,
                    const uint8_t *pass_alive);

/* The group of the live stone at `stone`. */
void hs_layout_group(const hs_layout *layout, hoshi_point stone, bool *seen, hs_region *group);

/* Sets `seki` on the stones of groups in seki and on the points that they surround. */
void hs_layout_seki(const hs_layout *layout, bool *seki);

/* The eyes (0, 1, or 2 for more) in the surrounded region at `start`. Sets `seen` on the region, and `eyes`
 * to a point in each. */
int hs_layout_eyes(const hs_layout *layout, hoshi_point start, bool *seen, hoshi_point eyes[2]);

#endif
