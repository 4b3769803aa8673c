/* The general way to call Rust, and the installing of every function that rust/ffi/src/api lists. */

/* An XSUB remembers its function as twice the handle, plus one if the function is incurious. */
#define ENTRY_OF(function) ((I32)(2 * (function).handle + ((function).role == MjRole_Incurious)))

/* Calls a function on ST(0) and up, leaves its results there, and returns their number. Perl code can die
 * only before Rust starts, and we croak only after it has returned. */
static SSize_t
call_rust(pTHX_ I32 entry, SSize_t ax, SSize_t items)
{
    Reader reader;
    Results results;
    const MjBuilder builder = { &callbacks, &results };
    SSize_t index, count = read_arguments(aTHX_ &reader, ax, items, entry & 1);
    MjStatus status;

#ifdef MULTIPLICITY
    results.interpreter = aTHX;
#endif
    results.invocant = items ? ST(0) : &PL_sv_undef;
    results.ax = ax;
    PL_stack_sp = PL_stack_base + ax - 1;
    status = mj_call(entry >> 1, reader.arguments, count, &builder);

    count = PL_stack_sp - (PL_stack_base + ax - 1);
    for (index = 0; index < count; index++)
        sv_2mortal(ST(index));
    if (status == MjStatus_Died)
        croak_sv(*PL_stack_sp);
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
static void
install(pTHX_ const MjFunction *function)
{
    SV *name = sv_2mortal(newSVpvf("%.*s::%.*s", (int)function->package_len, function->package,
                                   (int)function->name_len, function->name));
    CV *xsub = get_cv(SvPVX_const(name), 0);

    if (function->role == MjRole_Constant) {
        const SSize_t ax = PL_stack_sp - PL_stack_base + 1;
        call_rust(aTHX_ ENTRY_OF(*function), ax, 0);
        SvREADONLY_on(ST(0));
        newCONSTSUB(gv_stashpvn(function->package, function->package_len, GV_ADD),
                    SvPVX_const(name) + function->package_len + 2, SvREFCNT_inc(ST(0)));
        PL_stack_sp--;
        return;
    }
    if (!xsub || !CvISXSUB(xsub) || !CvXSUB(xsub))
        xsub = newXS(SvPVX_const(name), general_xsub, __FILE__);
    if (function->role == MjRole_ConstantList)
        sv_setpvs((SV *)xsub, ""); /* its prototype */
    CvXSUBANY(xsub).any_i32 = ENTRY_OF(*function);
}

/* Returns from a hot XSUB if the argument is a plain object of ours and the Rust call gives an integer. */
#define RETURN_IF_HOT(rust_function) STMT_START { \
        const MjObject *object = items == 1 && !SvGMAGICAL(ST(0)) ? object_in(ST(0)) : NULL; \
        int result; \
        if (object && rust_function(object, &result)) { \
            dXSTARG; \
            XSprePUSH; \
            PUSHi(result); \
            XSRETURN(1); \
        } \
    } STMT_END

#define RETURN_THE_GENERAL_WAY STMT_START { call_rust(aTHX_ XSANY.any_i32, ax, items); return; } STMT_END
