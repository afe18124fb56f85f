/* What the targets for the record formats share. */
#ifndef FUZZ_RECORDS_H
#define FUZZ_RECORDS_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Reads `before`, the data and `after` as one file; the two keep the fuzzer within a format. Aborts unless
 * every game in it can be replayed, written and read back as the same game. */
void exercise_records(const char *before, const uint8_t *data, size_t size, const char *after);

#endif
