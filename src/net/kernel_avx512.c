/* The kernel for AVX-512 without VNNI. CMakeLists.txt gives this file its instruction set. */
#include "net/kernel.h"

#if defined(__x86_64__)
#include "net/simd_avx512.h"

#include "net/kernel_body.h"

const hs_kernel hs_kernel_avx512 = KERNEL("avx512");
#endif
