#include "board/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A message that was cut to fit may end in the middle of a UTF-8 character. */
static void drop_last_character(char *text) {
    size_t end = strlen(text);
    while (end > 0 && ((unsigned char)text[end - 1] & 0xC0) == 0x80)
        end--;
    text[end > 0 ? end - 1 : 0] = '\0';
}

bool hs_fail(hoshi_error *error, hoshi_error_code code, const char *format, ...) {
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof error->message)
        drop_last_character(error->message);
    error->code = code;
    error->line = 0;
    return false;
}

bool hs_fail_memory(hoshi_error *error) {
    return hs_fail(error, HOSHI_ERROR_MEMORY, "There is not enough memory.");
}
