/* The assembler includes the file: as a C array it would take seconds to compile. */
#include "net/builtin.h"

#if defined(__APPLE__)
#define SECTION ".pushsection __TEXT,__const\n"
#define SYMBOL(name) ".globl _" name "\n.private_extern _" name "\n_" name ":\n"
#else
#define SECTION ".pushsection .rodata\n"
#define SYMBOL(name) ".globl " name "\n.hidden " name "\n" name ":\n"
#endif
#define CONTENT ".incbin \"" HOSHI_BUILTIN_NET "\"\n"

__asm__(SECTION SYMBOL("hs_builtin_net") CONTENT SYMBOL("hs_builtin_net_end") ".popsection\n");
