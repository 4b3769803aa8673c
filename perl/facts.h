/* The functions of one kind whose answers are in Rust's table of facts. */

static const MjFact *facts;

/* Gives the target the function's answer, unless the argument needs Rust to judge it. */
PERL_STATIC_INLINE bool
set_fact(pTHX_ CV *function, SV *argument, SV *targ)
{
    const U8 kind = plain_kind(argument);
    const MjFact *fact;
    if (!kind)
        return FALSE;
    fact = &facts[(U32)CvXSUBANY(function).any_i32 / ROLES * MJ_PATTERNS + kind - 1];
    if (fact->number != MJ_NO_NUMBER)
        set_integer(aTHX_ targ, fact->number);
    else if (fact->length)
        sv_setpvn_mg(targ, (const char *)fact->text, fact->length);
    else
        SvOK_off(targ);
    return TRUE;
}

XS_INTERNAL(fact_xsub)
{
    dXSARGS;
    dXSTARG;
    if (items != 1 || !set_fact(aTHX_ cv, ST(0), TARG))
        RETURN_THE_GENERAL_WAY;
    ST(0) = TARG;
    XSRETURN(1);
}

static OP *
fact_op(pTHX)
{
    CV *function = callee_if(aTHX_ fact_xsub);
    return function && set_fact(aTHX_ function, *PL_stack_sp, TARGET_OF_CALL) ? answered(aTHX) : called_as_usual(aTHX);
}

static void
install_fact(pTHX_ CV *function)
{
    facts = mj_facts();
    CvXSUB(function) = fact_xsub;
    compile_to_op(aTHX_ function, fact_op);
}
