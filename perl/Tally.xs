MODULE = Game::Mahjong    PACKAGE = Game::Mahjong::Tally

void
points(...)
    CODE:
        RETURN_IF_HOT(mj_tally_points);
        RETURN_THE_GENERAL_WAY;
