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
    if (items != 1 || !plain_kind(ST(0)))
        call_rust(aTHX_ ENTRY_OF(MJ_KIND_HANDLE, MjRole_Ordinary), ax, items);
    return &mj_abi_table()->kind[SvIVX(ST(0))];
}

/* The arguments of a hot score: a hand, a kind and a context, all plain. */
typedef struct {
    const MjObject *hand;
    U8 winning;
    MjValue context;
    Reader reader;
} Win;

PERL_STATIC_INLINE bool
read_plain_win(pTHX_ SSize_t ax, SSize_t items, Win *win)
{
    return items == 3 && (win->winning = plain_kind(ST(1))) && (win->hand = plain_object(ST(0)))
        && read_if_plain(aTHX_ &win->reader, ST(2), &win->context);
}

MODULE = Game::Mahjong

PROTOTYPES: DISABLE

INCLUDE: Tiles.xs

INCLUDE: Shanten.xs

INCLUDE: Score.xs

INCLUDE: Tally.xs

INCLUDE: Identifier.xs

BOOT:
{
    MjFunction function;
    size_t index;
    for (index = 0; mj_function_at(index, &function); index++)
        install(aTHX_ &function);
    remember_class(aTHX_ get_cvs("Game::Mahjong::Score::score", 0), gv_stashpvs("Game::Mahjong::Tally", GV_ADD));
    remember_class(aTHX_ get_cvs("Game::PIN::Identifier::parse", 0), gv_stashpvs("Game::PIN::Identifier", GV_ADD));
}
