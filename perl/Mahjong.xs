#define PERL_NO_GET_CONTEXT
#include "EXTERN.h"
#include "perl.h"
#include "XSUB.h"

#include "mahjong_abi.h"
#include "mahjong_private.h"

#include "object.h"
#include "arguments.h"
#include "results.h"
#include "call.h"

/* The table's row for the one argument. Anything but a plain integer on the table goes to Rust to be judged. */
PERL_STATIC_INLINE const struct mj_kind *
row_of_argument(pTHX_ SSize_t ax, SSize_t items)
{
    const U32 plain = SVf_IOK | SVf_POK | SVs_GMG;
    if (items != 1 || (SvFLAGS(ST(0)) & plain) != SVf_IOK || (UV)SvIVX(ST(0)) - 1 >= MJ_PATTERNS)
        call_rust(aTHX_ 2 * MJ_KIND_HANDLE, ax, items);
    return &mj_abi_table()->kind[SvIVX(ST(0))];
}

MODULE = Game::Mahjong

PROTOTYPES: DISABLE

INCLUDE: Tiles.xs

INCLUDE: Shanten.xs

INCLUDE: Tally.xs

BOOT:
{
    MjFunction function;
    size_t index;
    for (index = 0; mj_function_at(index, &function); index++)
        install(aTHX_ &function);
}
