/* The kernel for AVX2. CMakeLists.txt gives this file its instruction set. */
#include "net/kernel.h"

#if defined(__x86_64__)
#include "net/simd_avx2.h"

#include "net/kernel_body.h"

const hs_kernel hs_kernel_avx2 = KERNEL("avx2");
#endif
