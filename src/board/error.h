/* Filling in a hoshi_error. */
#ifndef HS_ERROR_H
#define HS_ERROR_H

#include <hoshi/base.h>

/* Sets the code and message, and line 0. Returns false, so that a caller can `return hs_fail(...)`. */
bool hs_fail(hoshi_error *error, hoshi_error_code code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

bool hs_fail_memory(hoshi_error *error);

#endif
