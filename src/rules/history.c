/* A game's past. The index keeps the superko check at constant time however long the game is. */
#include "rules/game.h"

#include <stdlib.h>
#include <string.h>

static int *bucket_of(const hs_history *history, uint64_t hash) {
    return &history->buckets[hash & (uint64_t)(history->step_capacity - 1)];
}

static void index_step(hs_history *history, int step) {
    int *bucket = bucket_of(history, history->steps[step].hash);
    history->steps[step].same_bucket = *bucket;
    *bucket = step + 1;
}

static bool grow_steps(hs_history *history, int capacity) {
    hs_step *steps = realloc(history->steps, (size_t)capacity * sizeof *steps);
    if (!steps)
        return false;
    history->steps = steps;
    int *buckets = calloc((size_t)capacity, sizeof *buckets);
    if (!buckets)
        return false;
    free(history->buckets);
    history->buckets = buckets;
    history->step_capacity = capacity;
    for (int step = 0; step < history->step_count; step++)
        index_step(history, step);
    return true;
}

bool hs_history_reserve(hs_history *history, int changes) {
    enum {
        FIRST_CAPACITY = 512,
        MOST_CHANGES = 1 << 25
    };
    if (history->step_count == history->step_capacity &&
        !grow_steps(history, history->step_capacity ? 2 * history->step_capacity : FIRST_CAPACITY))
        return false;
    int needed = history->change_count + changes;
    if (needed <= history->change_capacity)
        return true;
    hs_change *grown = needed > MOST_CHANGES ? NULL : realloc(history->changes, 2 * sizeof *grown * needed);
    if (!grown)
        return false;
    history->changes = grown;
    history->change_capacity = 2 * needed;
    return true;
}

void hs_history_push(hs_history *history, const hs_step *step) {
    history->steps[history->step_count] = *step;
    index_step(history, history->step_count++);
}

void hs_history_pop(hs_history *history) {
    const hs_step *step = &history->steps[--history->step_count];
    *bucket_of(history, step->hash) = step->same_bucket;
    history->change_count = step->first_change;
}

const hs_step *hs_history_find(const hs_history *history, uint64_t hash, const hs_step *previous) {
    if (history->step_count == 0)
        return NULL;
    int next = previous ? previous->same_bucket : *bucket_of(history, hash);
    while (next && history->steps[next - 1].hash != hash)
        next = history->steps[next - 1].same_bucket;
    return next ? &history->steps[next - 1] : NULL;
}

bool hs_history_copy(hs_history *copy, const hs_history *history) {
    *copy = (hs_history){0};
    if (history->step_capacity == 0)
        return true;
    if (!grow_steps(copy, history->step_capacity) || !hs_history_reserve(copy, history->change_count + 1))
        return false;
    for (int step = 0; step < history->step_count; step++)
        hs_history_push(copy, &history->steps[step]);
    copy->change_count = history->change_count;
    if (history->change_count > 0)
        memcpy(copy->changes, history->changes, (size_t)history->change_count * sizeof *copy->changes);
    return true;
}

void hs_history_free(hs_history *history) {
    free(history->steps);
    free(history->changes);
    free(history->buckets);
}
