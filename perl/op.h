/* A call of one argument that runs as one op, and enters no sub.
 *
 * Perl compiles f($x) to: push a mark, push $x, push f's glob, enter the sub. A call checker leaves the mark out of
 * that order, and gives the glob's op a function of ours. That answers and skips the sub, or else pushes the mark
 * and goes on as usual. The tree of ops is unchanged, so B::Deparse reads it. The glob is still looked at, so a sub
 * that has been redefined is called. */

#ifndef OpSIBLING
#define OpSIBLING(op) ((op)->op_sibling)
#endif

#define THE_CALL (PL_op->op_next)
#define TARGET_OF_CALL PAD_SV(THE_CALL->op_targ)

/* The sub that is being called, if it still is this XSUB. */
PERL_STATIC_INLINE CV *
callee_if(pTHX_ XSUBADDR_t xsub)
{
    GV *glob = cGVOP_gv;
    CV *callee = SvTYPE(glob) == SVt_PVGV ? GvCV(glob) : NULL;
    return callee && CvXSUB(callee) == xsub ? callee : NULL;
}

/* Replaces the argument with the call's target. */
PERL_STATIC_INLINE OP *
answered(pTHX)
{
    *PL_stack_sp = TARGET_OF_CALL;
    return THE_CALL->op_next;
}

static OP *
called_as_usual(pTHX)
{
    PUSHMARK(PL_stack_sp - 1);
    return PL_ppaddr[OP_GV](aTHX);
}

PERL_STATIC_INLINE void
set_integer(pTHX_ SV *targ, IV integer)
{
    if ((SvFLAGS(targ) & (SVTYPEMASK | SVf_THINKFIRST | SVf_IVisUV)) == SVt_IV && !PL_tainted) {
        SvFLAGS(targ) |= SVf_IOK | SVp_IOK;
        SvIV_set(targ, integer);
    }
    else
        sv_setiv_mg(targ, integer);
}

static OP *
check_call(pTHX_ OP *call, GV *name, SV *checker)
{
    OP *list, *mark, *argument, *sub, *glob;
    call = ck_entersub_args_list(call);
    PERL_UNUSED_ARG(name);

    list = cUNOPx(call)->op_first;
    if (list->op_type != OP_NULL || list->op_targ != OP_LIST)
        return call;
    mark = cUNOPx(list)->op_first;
    argument = OpSIBLING(mark);
    sub = OpSIBLING(argument);
    /* Only an op that always gives one value can go without a mark. The debugger must see every call. */
    if (!sub || OpSIBLING(sub) || !(PL_opargs[argument->op_type] & OA_RETSCALAR) || !(sub->op_flags & OPf_KIDS)
        || (call->op_private & (OPpENTERSUB_DB | OPpENTERSUB_HASTARG)) != OPpENTERSUB_HASTARG)
        return call;
    glob = cUNOPx(sub)->op_first;
    if (glob->op_type != OP_GV)
        return call;

    /* Before 5.22, Perl gives a call its target after this check, and not at all if it has been linked. */
    if (!call->op_targ)
        call->op_targ = pad_alloc(OP_ENTERSUB, SVs_PADTMP);
    call->op_next = LINKLIST(argument);
    argument->op_next = glob;
    glob->op_next = call;
    glob->op_ppaddr = INT2PTR(Perl_ppaddr_t, SvUVX(checker));
    return call;
}

/* A Perl that counts the references on its stack would need other ops. */
static void
compile_to_op(pTHX_ CV *function, Perl_ppaddr_t op)
{
#ifndef PERL_RC_STACK
    if (!PerlEnv_getenv("GAME_MAHJONG_NO_OPS"))
        cv_set_call_checker(function, check_call, sv_2mortal(newSVuv(PTR2UV(op))));
#endif
}
