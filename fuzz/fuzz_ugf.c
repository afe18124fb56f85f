#include "records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_records("[Header]\nVer=UGF3\n", data, size, "");
    return 0;
}
