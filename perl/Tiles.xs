MODULE = Game::Mahjong    PACKAGE = Game::Mahjong::Tiles

const char *
code_of(...)
    CODE:
        RETVAL = row_of_argument(aTHX_ ax, items)->code;
    OUTPUT:
        RETVAL

int
flags_of(...)
    CODE:
        RETVAL = row_of_argument(aTHX_ ax, items)->flags;
    OUTPUT:
        RETVAL

int
is_suit(...)
    ALIAS:
        is_honour     = MJ_F_HONOUR
        is_wind       = MJ_F_WIND
        is_dragon     = MJ_F_DRAGON
        is_terminal   = MJ_F_TERMINAL
        is_simple     = MJ_F_SIMPLE
        is_bonus      = MJ_F_BONUS
        is_flower     = MJ_F_FLOWER
        is_season     = MJ_F_SEASON
        is_green      = MJ_F_GREEN
        is_reversible = MJ_F_REVERSIBLE
    CODE:
        RETVAL = (row_of_argument(aTHX_ ax, items)->flags & (ix ? ix : MJ_F_SUIT)) != 0;
    OUTPUT:
        RETVAL

UV
_abi_ptr(...)
    CODE:
        PERL_UNUSED_VAR(items);
        RETVAL = PTR2UV(mj_abi_table());
    OUTPUT:
        RETVAL
