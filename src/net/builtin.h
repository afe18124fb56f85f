/* The bytes of nets/builtin.bin.gz. */
#ifndef HS_NET_BUILTIN_H
#define HS_NET_BUILTIN_H

extern const unsigned char hs_builtin_net[], hs_builtin_net_end[];

#endif
