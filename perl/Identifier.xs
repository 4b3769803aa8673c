MODULE = Game::Mahjong    PACKAGE = Game::PIN::Identifier

void
parse(...)
    PREINIT:
        MjObject *identifier;
    CODE:
        if (items != 2 || !is_plain_string(ST(0)) || !is_plain_string(ST(1))
            || !memEQs(SvPVX_const(ST(0)), SvCUR(ST(0)), "Game::PIN::Identifier")
            || !mj_pin_parse((const U8 *)SvPVX_const(ST(1)), SvCUR(ST(1)), &identifier))
            RETURN_THE_GENERAL_WAY;
        ST(0) = sv_2mortal(new_object(aTHX_ identifier, class_made_by(aTHX_ cv)));
        XSRETURN(1);
