/* Rearranges a convolution's weights into the order and number format that a kernel reads. */
#ifndef HS_NET_PACK_H
#define HS_NET_PACK_H

#include "net/kernel.h"

/* The columns of the packed matrices: one for each output channel in each Winograd term. */
size_t hs_conv_columns(const hs_conv *conv);

size_t hs_conv_weight_bytes(const hs_conv *conv, const hs_kernel *kernel);

/* Packs `count` output channels, from channel `first` (a multiple of 16) of `conv` on.
 * `weights` is [y][x][inputs][count]. The arrays of `conv` must be allocated and zeroed. */
void hs_pack_conv(hs_conv *conv, const hs_kernel *kernel, const float *weights, int inputs, int first,
                  int count);

#endif
