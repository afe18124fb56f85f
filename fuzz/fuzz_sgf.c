#include "records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_records("", data, size, "");
    return 0;
}
