MODULE = Game::Mahjong    PACKAGE = Game::Mahjong::Score

void
points(...)
    PREINIT:
        Win win;
        int points;
    CODE:
        if (!read_plain_win(aTHX_ ax, items, &win) || !mj_score_points(win.hand, win.winning, &win.context, &points))
            RETURN_THE_GENERAL_WAY;
        if (points == MJ_NOT_COMPLETE)
            XSRETURN_UNDEF;
        RETURN_INTEGER(points);

void
score(...)
    PREINIT:
        Win win;
        MjObject *tally;
    CODE:
        if (!read_plain_win(aTHX_ ax, items, &win) || !mj_score(win.hand, win.winning, &win.context, &tally))
            RETURN_THE_GENERAL_WAY;
        ST(0) = sv_2mortal(new_object(aTHX_ tally, class_made_by(aTHX_ cv)));
        XSRETURN(1);
