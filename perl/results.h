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

/* How many values Rust has on the stack. */
PERL_STATIC_INLINE size_t
depth(pTHX_ const Results *results)
{
    return (size_t)(PL_stack_sp + 1 - (PL_stack_base + results->ax));
}

static void
push_plain(void *perl, MjPlain which)
{
    dRESULTS;
    switch (which) {
    case MjPlain_Undef:    push(aTHX_ newSV(0)); break;
    case MjPlain_Invocant: push(aTHX_ SvROK(results->invocant) ? newRV_inc(SvRV(results->invocant)) : newSV(0)); break;
    case MjPlain_Hash:     push(aTHX_ newRV_noinc((SV *)newHV())); break;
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
    SV *beneath = depth(aTHX_ results) >= 2 ? PL_stack_sp[-1] : &PL_sv_undef;
    if (SvROK(beneath) && SvTYPE(SvRV(beneath)) == SVt_PVHV) {
        SV *value = *PL_stack_sp--;
        (void)hv_store((HV *)SvRV(beneath), key, (I32)len, value, 0);
    }
}

/* The array takes the values over in one copy, where av_push would grow it again and again. */
static void
gather(void *perl, size_t count)
{
    dRESULTS;
    AV *array = newAV();
    if (count > 0 && count <= depth(aTHX_ results)) {
        av_extend(array, (SSize_t)count - 1);
        PL_stack_sp -= count;
        Copy(PL_stack_sp + 1, AvARRAY(array), count, SV *);
        AvFILLp(array) = (SSize_t)count - 1;
    }
    push(aTHX_ newRV_noinc((SV *)array));
}

static const MjCallbacks callbacks = { push_plain, push_integer, push_number, push_string, push_object, store, gather };
