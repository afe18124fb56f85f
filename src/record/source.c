#include "record/source.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIECE_BYTES = 64 << 10
};

/* Returns false after the last piece. */
static bool read_piece(hs_source *source, hs_buffer *into) {
    if (!source->file) {
        size_t length = source->memory_left < PIECE_BYTES ? source->memory_left : PIECE_BYTES;
        hs_buffer_add(into, source->memory, length);
        source->memory += length;
        source->memory_left -= length;
        return source->memory_left > 0;
    }
    if (!hs_buffer_reserve(into, PIECE_BYTES))
        return false;
    size_t length = fread(into->data + into->length, 1, PIECE_BYTES, source->file);
    if (ferror(source->file))
        source->failure = errno ? errno : EIO;
    into->length += length;
    into->data[into->length] = '\0';
    return length == PIECE_BYTES;
}

static void drop_front(hs_buffer *buffer, size_t length) {
    if (length == 0)
        return;
    buffer->length -= length;
    memmove(buffer->data, buffer->data + length, buffer->length + 1);
}

static void decode_piece(hs_source *source) {
    hs_buffer *raw = &source->undecoded;
    drop_front(raw, hs_charset_decode_piece(source->charset, raw->data, raw->length, source->ended,
                                            &source->window));
}

static void take_piece(hs_source *source) {
    source->ended = !read_piece(source, source->charset ? &source->undecoded : &source->window);
    if (source->charset)
        decode_piece(source);
    if (source->window.failed || source->undecoded.failed) {
        source->failure = ENOMEM;
        source->ended = true;
    }
}

/* Without a byte order mark the zero bytes show it: most of any record is ASCII. */
static const char *wide_charset(const char *text, size_t length) {
    if (length < 4)
        return NULL;
    if (memcmp(text, "\xFF\xFE\0\0", 4) == 0)
        return "UTF-32LE";
    if (memcmp(text, "\0\0\xFE\xFF", 4) == 0)
        return "UTF-32BE";
    size_t pairs = length < 512 ? length / 2 : 256, little = 0, big = 0;
    for (size_t i = 0; i < pairs; i++) {
        little += text[2 * i] && !text[2 * i + 1];
        big += !text[2 * i] && text[2 * i + 1];
    }
    if (memcmp(text, "\xFF\xFE", 2) == 0 || (little > pairs / 4 && little > 4 * big))
        return "UTF-16LE";
    if (memcmp(text, "\xFE\xFF", 2) == 0 || (big > pairs / 4 && big > 4 * little))
        return "UTF-16BE";
    return NULL;
}

void hs_source_begin(hs_source *source, hs_charsets *charsets) {
    source->line = 1;
    take_piece(source);
    const char *wide =
        source->charset ? NULL : wide_charset(hs_source_text(source), hs_source_length(source));
    source->charset = wide ? hs_charset_open(charsets, wide) : source->charset;
    if (wide && source->charset) {
        source->undecoded = source->window;
        source->window = (hs_buffer){0};
        decode_piece(source);
    }
    while (hs_starts_with(hs_source_text(source), "\xEF\xBB\xBF"))
        source->start += 3;
}

void hs_source_close(hs_source *source) {
    free(source->window.data);
    free(source->undecoded.data);
}

void hs_source_want(hs_source *source, size_t bytes) {
    if (source->ended || hs_source_length(source) >= bytes)
        return;
    /* Moving the unread text only once as much has been read keeps the cost linear. */
    if (source->start >= hs_source_length(source)) {
        drop_front(&source->window, source->start);
        source->start = 0;
    }
    while (!source->ended && hs_source_length(source) < bytes)
        take_piece(source);
}

void hs_source_advance(hs_source *source, const char *position) {
    const char *text = hs_source_text(source);
    /* Past this, lines are no longer counted rather than overflowing. */
    if (source->line < INT_MAX / 2)
        source->line += hs_count_lines(text, position);
    source->start += position - text;
}
