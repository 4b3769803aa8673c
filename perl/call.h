/* The general way to call Rust, and the installing of every function that rust/ffi/src/api lists. */

/* An XSUB remembers its function's handle and role in one number. */
#define ROLES 8
#define ENTRY_OF(handle, role) ((I32)(ROLES * (handle) + (role)))

/* Perl defers a handler until we return, but croaks inside its own C handler once 120 signals are waiting, and that
 * would unwind through Rust. A signal that is blocked waits only once. Returns whether there is a mask to restore. */
static bool
hold_handled_signals(pTHX_ sigset_t *before)
{
    sigset_t handled;
    int signal;
    bool is_any = FALSE;
    sigemptyset(&handled);
    for (signal = 1; PL_psig_ptr && signal < SIG_SIZE; signal++)
        if (PL_psig_ptr[signal] && sigaddset(&handled, signal) == 0)
            is_any = TRUE;
    return is_any && sigprocmask(SIG_BLOCK, &handled, before) == 0;
}

/* Dies at the caller's line. A module of ours that imports die_at_caller has the death placed at its own caller's. */
static void
die_with(pTHX_ SV *package, SV *cause)
{
    HV *stash = CopSTASH(PL_curcop);
    SV **glob = stash ? hv_fetchs(stash, "die_at_caller", 0) : NULL;
    CV *ours = get_cvs("Game::Mahjong::Native::die_at_caller", 0);
    if (ours && glob && isGV_with_GP(*glob) && GvCV(*glob) == ours) {
        PUSHMARK(PL_stack_sp);
        push(aTHX_ cause);
        call_sv((SV *)ours, G_VOID);
    }
    croak_sv(sv_2mortal(newSVpvf("%" SVf ": %" SVf, SVfARG(package), SVfARG(cause))));
}

/* Calls a function on ST(0) and up, leaves its results there, and returns their number. Perl code can die
 * only before Rust starts, and we croak only after it has returned. */
static SSize_t
call_rust(pTHX_ I32 entry, SSize_t ax, SSize_t items)
{
    Reader reader;
    Results results;
    const MjBuilder builder = { &callbacks, &results };
    SSize_t index, count;
    MjStatus status;
    sigset_t signals;
    bool is_holding;

    read_arguments(aTHX_ &reader, ax, items, entry % ROLES == MjRole_Incurious);
    is_holding = entry % ROLES == MjRole_Lengthy && hold_handled_signals(aTHX_ &signals);
#ifdef MULTIPLICITY
    results.interpreter = aTHX;
#endif
    results.invocant = items ? ST(0) : &PL_sv_undef;
    results.ax = ax;
    PL_stack_sp = PL_stack_base + ax - 1;
    status = mj_call(entry / ROLES, reader.arguments, items, &builder);

    count = PL_stack_sp - (PL_stack_base + ax - 1);
    for (index = 0; index < count; index++)
        sv_2mortal(ST(index));
    if (is_holding)
        sigprocmask(SIG_SETMASK, &signals, NULL);
    if (status == MjStatus_Died)
        die_with(aTHX_ PL_stack_sp[-1], PL_stack_sp[0]);
    if (status == MjStatus_List && GIMME_V == G_SCALAR) {
        PL_stack_sp = PL_stack_base + ax - 1;
        push(aTHX_ sv_2mortal(newSViv(count)));
        return 1;
    }
    return count;
}

XS_INTERNAL(general_xsub)
{
    dXSARGS;
    call_rust(aTHX_ XSANY.any_i32, ax, items);
}

/* Makes a function's XSUB. A hot function has its own already, and only needs to know its general form. */
static CV *
install(pTHX_ const MjFunction *function)
{
    SV *name = sv_2mortal(newSVpvf("%.*s::%.*s", (int)function->package_len, function->package,
                                   (int)function->name_len, function->name));
    CV *xsub = get_cv(SvPVX_const(name), 0);

    if (function->role == MjRole_Constant) {
        const SSize_t ax = PL_stack_sp - PL_stack_base + 1;
        call_rust(aTHX_ ENTRY_OF(function->handle, function->role), ax, 0);
        SvREADONLY_on(ST(0));
        newCONSTSUB(gv_stashpvn(function->package, function->package_len, GV_ADD),
                    SvPVX_const(name) + function->package_len + 2, SvREFCNT_inc(ST(0)));
        PL_stack_sp--;
        return NULL;
    }
    if (!xsub || !CvISXSUB(xsub) || !CvXSUB(xsub))
        xsub = newXS(SvPVX_const(name), general_xsub, __FILE__);
    if (function->role == MjRole_ConstantList)
        sv_setpvs((SV *)xsub, ""); /* its prototype */
    CvXSUBANY(xsub).any_i32 = ENTRY_OF(function->handle, function->role);
    return xsub;
}

/* The Rust value of an argument that is a plain object of ours, or NULL. */
PERL_STATIC_INLINE const MjObject *
plain_object(SV *sv)
{
    return SvGMAGICAL(sv) ? NULL : object_in(sv);
}

/* An argument that is a plain integer on the tile table, or 0. */
PERL_STATIC_INLINE U8
plain_kind(SV *sv)
{
    const bool is_integer = (SvFLAGS(sv) & (SVf_IOK | SVf_POK | SVs_GMG)) == SVf_IOK;
    return is_integer && (UV)SvIVX(sv) <= MJ_PATTERNS ? (U8)SvIVX(sv) : 0;
}

PERL_STATIC_INLINE bool
is_plain_string(SV *sv)
{
    return (SvFLAGS(sv) & (SVf_POK | SVf_ROK | SVs_GMG)) == SVf_POK;
}

#define RETURN_INTEGER(integer) STMT_START { dXSTARG; XSprePUSH; PUSHi(integer); XSRETURN(1); } STMT_END

/* Returns from a hot XSUB if the argument is a plain object of ours and the Rust call gives an integer. */
#define RETURN_IF_HOT(rust_function) STMT_START { \
        const MjObject *object = items == 1 ? plain_object(ST(0)) : NULL; \
        int result; \
        if (object && rust_function(object, &result)) \
            RETURN_INTEGER(result); \
    } STMT_END

#define RETURN_THE_GENERAL_WAY STMT_START { call_rust(aTHX_ XSANY.any_i32, ax, items); return; } STMT_END
