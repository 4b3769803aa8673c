MODULE = Game::Mahjong    PACKAGE = Game::Mahjong::Tiles

UV
_abi_ptr(...)
    CODE:
        PERL_UNUSED_VAR(items);
        RETVAL = PTR2UV(mj_abi_table());
    OUTPUT:
        RETVAL
