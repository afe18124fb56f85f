/* Colours, points and errors: the values that every part of libhoshi shares. */
#ifndef HOSHI_BASE_H
#define HOSHI_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define HOSHI_LINKAGE extern "C"
#else
#define HOSHI_LINKAGE extern
#endif

#ifdef __GNUC__
#define HOSHI_API HOSHI_LINKAGE __attribute__((visibility("default")))
#else
#define HOSHI_API HOSHI_LINKAGE
#endif

/* The library's version, such as "0.1.0". */
HOSHI_API const char *hoshi_version(void);

typedef enum hoshi_error_code {
    HOSHI_OK = 0,
    HOSHI_ERROR_INVALID = 1,     /* an argument or the input makes no sense */
    HOSHI_ERROR_LIMIT = 2,       /* the input is past a documented limit */
    HOSHI_ERROR_UNSUPPORTED = 3, /* well formed, but not something that hoshi handles */
    HOSHI_ERROR_IO = 4,
    HOSHI_ERROR_MEMORY = 5,
    HOSHI_ERROR_PHASE = 6 /* not allowed in the game's present phase */
} hoshi_error_code;

/* Filled by a function that fails. Every `hoshi_error *` argument may be NULL. */
typedef struct hoshi_error {
    int code;          /* a hoshi_error_code */
    int line;          /* in the input, from 1; 0 where there is none */
    char message[256]; /* a sentence for people, in UTF-8 */
} hoshi_error;

typedef enum hoshi_color {
    HOSHI_EMPTY = 0,
    HOSHI_BLACK = 1,
    HOSHI_WHITE = 2
} hoshi_color;

/* White for Black and Black for White. */
HOSHI_API hoshi_color hoshi_opponent(hoshi_color color);

/* "Black", "White" or "Empty". */
HOSHI_API const char *hoshi_color_name(hoshi_color color);

/* An intersection, numbered alike on every board size, or one of the two special values below.
 * A "map" is an array of HOSHI_POINTS entries that is indexed by point. */
typedef int hoshi_point;

enum {
    HOSHI_MIN_SIZE = 2,
    HOSHI_MAX_SIZE = 25,
    HOSHI_MAX_AREA = HOSHI_MAX_SIZE * HOSHI_MAX_SIZE,
    HOSHI_POINTS = 704,
    HOSHI_PASS = 0,
    HOSHI_NO_POINT = 1,   /* lies off every board */
    HOSHI_VERTEX_SIZE = 8 /* bytes that hold any vertex */
};

/* x runs right and y down from 0 at the top left, as in SGF. HOSHI_NO_POINT outside 0 to 24. */
HOSHI_API hoshi_point hoshi_point_at(int x, int y);
HOSHI_API int hoshi_point_x(hoshi_point point);
HOSHI_API int hoshi_point_y(hoshi_point point);

/* Reads a GTP vertex ("D4" or "pass", in any letter case). False if `text` is not one.
 * A vertex that lies off the board gives HOSHI_NO_POINT. */
HOSHI_API bool hoshi_vertex_parse(const char *text, int width, int height, hoshi_point *point);

/* Writes "D4" or "pass", or "?" for a point that has no row on a board this high. Returns `text`. */
HOSHI_API char *hoshi_vertex_format(hoshi_point point, int height, char text[HOSHI_VERTEX_SIZE]);

#endif
