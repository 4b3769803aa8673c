/* The callbacks with which Rust builds results on Perl's stack. None runs Perl code, so none can die through
 * Rust's frames. What they push is owned by the stack until call_rust makes it mortal. */

typedef struct {
#ifdef MULTIPLICITY
    PerlInterpreter *interpreter;
#endif
    SV *invocant;
    SSize_t ax;
} Results;

#define dRESULTS Results *results = (Results *)perl; dTHXa(results->interpreter)

PERL_STATIC_INLINE void
push(pTHX_ SV *sv)
{
    dSP;
    XPUSHs(sv);
    PUTBACK;
}

/* The container of this type beneath the top of the stack, or NULL. */
static SV *
container_beneath(pTHX_ Results *results, svtype type)
{
    SV *beneath = PL_stack_sp > PL_stack_base + results->ax ? PL_stack_sp[-1] : &PL_sv_undef;
    return SvROK(beneath) && SvTYPE(SvRV(beneath)) == type ? SvRV(beneath) : NULL;
}

static void
step(void *perl, MjStep which)
{
    dRESULTS;
    SV *array;
    switch (which) {
    case MjStep_PushUndef:    push(aTHX_ newSV(0)); break;
    case MjStep_PushInvocant: push(aTHX_ SvROK(results->invocant) ? newRV_inc(SvRV(results->invocant)) : newSV(0)); break;
    case MjStep_PushArray:    push(aTHX_ newRV_noinc((SV *)newAV())); break;
    case MjStep_PushHash:     push(aTHX_ newRV_noinc((SV *)newHV())); break;
    case MjStep_Append:
        if ((array = container_beneath(aTHX_ results, SVt_PVAV)))
            av_push((AV *)array, *PL_stack_sp--);
    }
}

static void
push_integer(void *perl, int64_t integer)
{
    dRESULTS;
    PERL_UNUSED_VAR(results);
    push(aTHX_ newSViv((IV)integer));
}

static void
push_number(void *perl, double number)
{
    dRESULTS;
    PERL_UNUSED_VAR(results);
    push(aTHX_ newSVnv(number));
}

static void
push_string(void *perl, const char *bytes, size_t len, bool is_utf8)
{
    dRESULTS;
    PERL_UNUSED_VAR(results);
    push(aTHX_ newSVpvn_flags(bytes, len, is_utf8 ? SVf_UTF8 : 0));
}

static void
push_object(void *perl, MjObject *object, const char *name, size_t len, MjHome home)
{
    dRESULTS;
    SV *invocant = results->invocant;
    const bool is_object = SvROK(invocant) && SvOBJECT(SvRV(invocant));
    HV *stash;

    if (home == MjHome_Invocant && is_object) {
        give_to(aTHX_ SvRV(invocant), object);
        push(aTHX_ newRV_inc(SvRV(invocant)));
        return;
    }
    if ((home == MjHome_InvocantClass || home == MjHome_CopyOfInvocant) && is_object)
        stash = SvSTASH(SvRV(invocant));
    else if (home == MjHome_InvocantClass && SvPOK(invocant) && !SvGMAGICAL(invocant))
        stash = gv_stashsv(invocant, GV_ADD);
    else if (home == MjHome_InvocantClass && SvPOKp(invocant))
        stash = gv_stashpvn(SvPVX_const(invocant), SvCUR(invocant), GV_ADD | SvUTF8(invocant));
    else
        stash = gv_stashpvn(name, len, GV_ADD);
    push(aTHX_ new_object(aTHX_ object, stash));
    if (home == MjHome_CopyOfInvocant && is_object && SvTYPE(SvRV(invocant)) == SVt_PVHV)
        copy_fields(aTHX_ (HV *)SvRV(invocant), (HV *)SvRV(*PL_stack_sp));
}

static void
store(void *perl, const char *key, size_t len)
{
    dRESULTS;
    SV *hash = container_beneath(aTHX_ results, SVt_PVHV);
    if (hash) {
        SV *value = *PL_stack_sp--;
        (void)hv_store((HV *)hash, key, (I32)len, value, 0);
    }
}

static const MjCallbacks callbacks = { step, push_integer, push_number, push_string, push_object, store };
