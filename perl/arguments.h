/* Turns Perl arguments into MjValues before Rust runs.
 *
 * The first pass runs no Perl code and copies no string. If it meets a tie, an overload or other magic, a second
 * pass starts over inside an eval and reads private copies, so that no FETCH can move a string already read. */

#define MOST_LEVELS 8
#define MOST_VALUES 100000
#define LOCAL_VALUES 40

typedef struct {
    MjValue *arguments;
    MjValue *spare;
    size_t spare_count;
    size_t allowance;
    bool incurious;
    bool copying;
    bool met_magic;
    MjValue local[LOCAL_VALUES];
} Reader;

static void read_reference(pTHX_ Reader *reader, SV *sv, MjValue *value, int level);

/* Room that lasts until the caller's next statement, even if something dies. */
PERL_STATIC_INLINE MjValue *
room_for(pTHX_ Reader *reader, size_t count)
{
    if (count > reader->spare_count)
        return (MjValue *)SvPVX(sv_2mortal(newSV(count * sizeof(MjValue))));
    reader->spare_count -= count;
    return (reader->spare += count) - count;
}

PERL_STATIC_INLINE void
set_data(MjValue *value, MjTag tag, const void *data, size_t len)
{
    value->tag = tag;
    value->data = data;
    value->len = len;
}

static void
read_as_string(pTHX_ SV *sv, MjValue *value)
{
    STRLEN len;
    const char *bytes = SvPV_nomg_const(sv, len);
    set_data(value, SvUTF8(sv) ? MjTag_Utf8 : MjTag_Latin1, bytes, len);
    value->truth = len > 1 || (len && *bytes != '0');
}

PERL_STATIC_INLINE void
read_value(pTHX_ Reader *reader, SV *sv, MjValue *value, int level)
{
    if (reader->copying)
        sv = sv_mortalcopy(sv);
    else if (SvGMAGICAL(sv))
        reader->met_magic = TRUE;

    if (SvROK(sv)) {
        value->truth = TRUE;
        value->tag = MjTag_Object;
        if (!(value->data = object_in(sv)))
            read_reference(aTHX_ reader, sv, value, level);
    }
    else if (SvPOKp(sv)) {
        set_data(value, SvUTF8(sv) ? MjTag_Utf8 : MjTag_Latin1, SvPVX_const(sv), SvCUR(sv));
        value->truth = SvCUR(sv) > 1 || (SvCUR(sv) && *SvPVX_const(sv) != '0');
    }
    else if (SvIOK(sv) || (SvIOKp(sv) && !SvNOKp(sv))) {
        value->tag = SvIsUV(sv) ? MjTag_Number : MjTag_Integer;
        value->integer = SvIVX(sv);
        value->number = SvIsUV(sv) ? (double)SvUVX(sv) : 0;
        value->truth = value->integer != 0;
    }
    else if (SvNOKp(sv)) {
        value->tag = MjTag_Number;
        value->number = (double)SvNVX(sv);
        value->truth = SvNVX(sv) != 0;
    }
    else {
        /* What is defined here is a glob or a bare pattern. */
        value->truth = cBOOL(SvOK(sv));
        set_data(value, value->truth ? MjTag_Reference : MjTag_Undef, "GLOB", 4);
    }
}

/* Room for a container's items, or NULL if that is past a limit. A cycle ends here too. */
static MjValue *
open_container(pTHX_ Reader *reader, MjValue *value, MjTag tag, size_t count, int level)
{
    MjValue *items;
    if (level >= MOST_LEVELS || count > reader->allowance) {
        value->tag = MjTag_TooBig;
        return NULL;
    }
    reader->allowance -= count;
    items = room_for(aTHX_ reader, count);
    set_data(value, tag, items, count);
    return items;
}

static void
read_array(pTHX_ Reader *reader, AV *array, MjValue *value, int level)
{
    const size_t count = av_len(array) + 1;
    MjValue *items = open_container(aTHX_ reader, value, MjTag_List, count, level);
    size_t index;
    for (index = 0; items && index < count; index++) {
        SV **item = av_fetch(array, index, 0);
        read_value(aTHX_ reader, item ? *item : &PL_sv_undef, &items[index], level + 1);
    }
}

/* Walks the buckets, which is quick and leaves the caller's `each` where it was. */
static void
read_plain_hash(pTHX_ Reader *reader, HV *hash, MjValue *value, int level)
{
    MjValue *pair = open_container(aTHX_ reader, value, MjTag_Map, 2 * (size_t)HvUSEDKEYS(hash), level);
    const MjValue *end = pair ? pair + value->len : NULL;
    HE **bucket, *entry;
    for (bucket = HvARRAY(hash); pair != end; bucket++)
        for (entry = *bucket; entry; entry = HeNEXT(entry))
            if (HeVAL(entry) != &PL_sv_placeholder) {
                set_data(pair, HeKUTF8(entry) ? MjTag_Utf8 : MjTag_Latin1, HeKEY(entry), HeKLEN(entry));
                pair->truth = TRUE;
                read_value(aTHX_ reader, HeVAL(entry), pair + 1, level + 1);
                pair += 2;
            }
}

static void
read_magical_hash(pTHX_ Reader *reader, HV *hash, MjValue *value, int level)
{
    AV *pairs = (AV *)sv_2mortal((SV *)newAV());
    HE *entry;
    hv_iterinit(hash);
    while (av_len(pairs) < MOST_VALUES && (entry = hv_iternext(hash))) {
        av_push(pairs, SvREFCNT_inc(hv_iterkeysv(entry)));
        av_push(pairs, SvREFCNT_inc(hv_iterval(hash, entry)));
    }
    read_array(aTHX_ reader, pairs, value, level);
    if (value->tag == MjTag_List)
        value->tag = MjTag_Map;
}

/* Reads any reference but one of our objects. */
static void
read_reference(pTHX_ Reader *reader, SV *sv, MjValue *value, int level)
{
    SV *target = SvRV(sv);
    const bool is_container = !SvOBJECT(target) && (SvTYPE(target) == SVt_PVAV || SvTYPE(target) == SVt_PVHV);
    /* A forgery in one of our classes is not asked for its text: our overload would come straight back here. */
    const bool has_text = !is_container && SvAMAGIC(sv) && !sv_derived_from(sv, "Game::Mahjong::Object");

    if (reader->incurious || !(is_container || has_text)) {
        SV *name = sv_2mortal(newSVpv(sv_reftype(target, TRUE), 0));
        set_data(value, MjTag_Reference, SvPVX_const(name), SvCUR(name));
    }
    else if (!reader->copying && (has_text || SvRMAGICAL(target)))
        reader->met_magic = TRUE;
    else if (has_text) {
        SV *text = sv_newmortal();
        sv_copypv(text, sv);
        read_as_string(aTHX_ text, value);
    }
    else if (SvTYPE(target) == SVt_PVAV)
        read_array(aTHX_ reader, (AV *)target, value, level);
    else if (reader->copying)
        read_magical_hash(aTHX_ reader, (HV *)target, value, level);
    else
        read_plain_hash(aTHX_ reader, (HV *)target, value, level);
}

PERL_STATIC_INLINE void
read_all(pTHX_ Reader *reader, SSize_t ax, SSize_t items)
{
    SSize_t index;
    reader->spare = reader->local;
    reader->spare_count = LOCAL_VALUES;
    reader->allowance = MOST_VALUES;
    reader->arguments = room_for(aTHX_ reader, items);
    for (index = 0; index < items; index++)
        read_value(aTHX_ reader, ST(index), &reader->arguments[index], 0);
}

typedef struct {
    Reader *reader;
    SSize_t ax, items;
    bool finished;
} SecondPass;

/* An XSUB, because call_sv is how C gets an eval. */
XS_INTERNAL(second_pass)
{
    SecondPass *pass = (SecondPass *)CvXSUBANY(cv).any_ptr;
    const SSize_t ax = pass->ax;
    SSize_t index;
    (void)POPMARK;
    for (index = 0; index < pass->items; index++) {
        SV *copy = sv_mortalcopy(ST(index));
        ST(index) = copy;
    }
    read_all(aTHX_ pass->reader, ax, pass->items);
    pass->finished = TRUE;
}

/* Returns how many values there are: after a death, just the one that tells of it. */
static SSize_t
read_with_magic(pTHX_ Reader *reader, SSize_t ax, SSize_t items)
{
    CV *xsub = (CV *)sv_2mortal((SV *)newXS(NULL, second_pass, __FILE__));
    SecondPass pass = { reader, ax, items, FALSE };
    SV *death;
    SSize_t index;

    /* Perl's stack does not count its references, and a FETCH might free another argument. */
    for (index = 0; index < items; index++)
        if (!SvIMMORTAL(ST(index)))
            SvTEMP_off(sv_2mortal(SvREFCNT_inc(ST(index))));
    reader->copying = TRUE;
    CvXSUBANY(xsub).any_ptr = &pass;
    ENTER;
    save_scalar(PL_errgv);
    PL_stack_sp = PL_stack_base + ax + items - 1;
    PUSHMARK(PL_stack_sp);
    call_sv((SV *)xsub, G_VOID | G_EVAL);
    death = sv_mortalcopy(ERRSV);
    LEAVE;
    if (pass.finished)
        return items;
    if (SvROK(death))
        croak_sv(death); /* An exception object is the caller's own signal, and passes unchanged. */
    sv_utf8_upgrade(death);
    reader->arguments = reader->local;
    read_as_string(aTHX_ death, reader->local);
    reader->local->tag = MjTag_Died;
    return 1;
}

PERL_STATIC_INLINE SSize_t
read_arguments(pTHX_ Reader *reader, SSize_t ax, SSize_t items, bool incurious)
{
    reader->incurious = incurious;
    reader->copying = reader->met_magic = FALSE;
    read_all(aTHX_ reader, ax, items);
    return reader->met_magic ? read_with_magic(aTHX_ reader, ax, items) : items;
}
