/* What SGF says about each property. */
#ifndef HS_RECORD_PROPERTIES_H
#define HS_RECORD_PROPERTIES_H

#include <stdbool.h>

enum {
    HS_MAX_NAME = 32
};

typedef enum {
    HS_UNKNOWN_PROPERTY, /* kept as a list of texts */
    HS_MOVE,
    HS_POINTS,
    HS_LINE, /* one value without line breaks: a number, a name */
    HS_TEXT, /* one value of many lines */
    HS_PAIRS /* a list of values joined by a colon */
} hs_property_kind;

hs_property_kind hs_property_kind_of(const char *name);

/* GM, FF, SZ and CA: only the first node of a game has them. */
bool hs_property_starts_game(const char *name);

/* A capital, then capitals or digits, within HS_MAX_NAME. */
bool hs_property_name_valid(const char *name);

#endif
