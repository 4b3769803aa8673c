MODULE = Game::Mahjong    PACKAGE = Game::Mahjong::Shanten

void
shanten(...)
    CODE:
        RETURN_IF_HOT(mj_hand_shanten);
        RETURN_THE_GENERAL_WAY;
