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
#include "op.h"
#include "facts.h"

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

XS_INTERNAL(XS_Game__Mahjong__Shanten_shanten);

static OP *
shanten_op(pTHX)
{
    const MjObject *hand = callee_if(aTHX_ XS_Game__Mahjong__Shanten_shanten) ? plain_object(*PL_stack_sp) : NULL;
    int shanten;
    if (!hand || !mj_hand_shanten(hand, &shanten))
        return called_as_usual(aTHX);
    set_integer(aTHX_ TARGET_OF_CALL, shanten);
    return answered(aTHX);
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
    for (index = 0; mj_function_at(index, &function); index++) {
        CV *installed = install(aTHX_ &function);
        if (function.handle < MJ_FACT_FUNCTIONS)
            install_fact(aTHX_ installed);
    }
    compile_to_op(aTHX_ get_cvs("Game::Mahjong::Shanten::shanten", 0), shanten_op);
    remember_class(aTHX_ get_cvs("Game::Mahjong::Score::score", 0), gv_stashpvs("Game::Mahjong::Tally", GV_ADD));
    remember_class(aTHX_ get_cvs("Game::PIN::Identifier::parse", 0), gv_stashpvs("Game::PIN::Identifier", GV_ADD));
}
