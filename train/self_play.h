/* Games by the quick net, at every level of care, played to the end. */
#ifndef TRAIN_SELF_PLAY_H
#define TRAIN_SELF_PLAY_H

#include "labeller.h"

typedef struct {
    double temperature;
    double carelessness; /* the share of moves that ignore the net */
} style;

/* Plays on until two passes, or `most` moves. Returns the moves played. */
int play_on(labeller *self, hoshi_game *game, style manner, int most);

/* Plays one game on a board of random shape, and labels some of its positions. */
void label_self_play(labeller *self);

#endif
