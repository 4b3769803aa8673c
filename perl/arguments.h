/* Turns Perl arguments into MjValues before Rust runs.
 *
 * The first pass runs no Perl code and copies no string. As soon as it meets a tie, an overload or other magic, it
 * gives up. A second pass starts over and reads private copies, so that no FETCH can move what is already read. All
 * that it allocates is mortal, so a death from an argument or a signal handler simply passes through. */

#define MOST_LEVELS 8
#define MOST_VALUES 100000
#define LOCAL_VALUES 40

/* Before Perl 5.18, a tainted value has only the private flags. */
#define IS_INTEGER(sv) (SvIOK(sv) || (SvIOKp(sv) && !SvNOKp(sv)))

typedef struct {
    MjValue *arguments;
    MjValue *spare;
    size_t spare_count;
    size_t allowance;
    bool incurious;
    bool met_magic;
    AV *held; /* in the second pass, the caller's values, which must outlive their own magic */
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

/* A copy of a caller's value, with its magic run. */
static SV *
private_copy(pTHX_ Reader *reader, SV *sv)
{
    SV *copy = sv_newmortal();
    av_push(reader->held, SvREFCNT_inc(sv));
    sv_setsv_flags(copy, sv, SV_GMAGIC | SV_NOSTEAL);
    return copy;
}

PERL_STATIC_INLINE void
read_string(SV *sv, MjValue *value)
{
    set_data(value, SvUTF8(sv) ? MjTag_Utf8 : MjTag_Latin1, SvPVX_const(sv), SvCUR(sv));
    value->truth = SvCUR(sv) > 1 || (SvCUR(sv) && *SvPVX_const(sv) != '0');
}

/* A number that is no IV. Only Perl knows how Perl spells it, and a seed is that spelling. */
static void
read_number(pTHX_ SV *sv, MjValue *value)
{
    SV *copy = sv_2mortal(IS_INTEGER(sv) ? newSVuv(SvUVX(sv)) : newSVnv(SvNVX(sv)));
    STRLEN len;
    const char *spelling = SvPV_nomg_const(copy, len);
    set_data(value, MjTag_Number, spelling, len);
    value->number = IS_INTEGER(sv) ? (double)SvUVX(sv) : (double)SvNVX(sv);
    value->truth = value->number != 0;
}

PERL_STATIC_INLINE void
read_value(pTHX_ Reader *reader, SV *sv, MjValue *value, int level)
{
    if (reader->held)
        sv = private_copy(aTHX_ reader, sv);
    else if (reader->met_magic || SvGMAGICAL(sv)) {
        reader->met_magic = TRUE;
        return;
    }

    if (SvROK(sv)) {
        value->truth = TRUE;
        value->tag = MjTag_Object;
        if (!(value->data = object_in(sv)))
            read_reference(aTHX_ reader, sv, value, level);
    }
    else if (SvPOKp(sv))
        read_string(sv, value);
    else if (IS_INTEGER(sv) && !SvIsUV(sv)) {
        value->tag = MjTag_Integer;
        value->integer = SvIVX(sv);
        value->truth = value->integer != 0;
    }
    else if (SvIOKp(sv) || SvNOKp(sv))
        read_number(aTHX_ sv, value);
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

/* Lists the keys and values before any is read, since reading one may change the hash. Only a tied hash is iterated. */
static AV *
pairs_of(pTHX_ HV *hash)
{
    AV *pairs = (AV *)sv_2mortal((SV *)newAV());
    HE *entry;
    STRLEN bucket;
    if (SvTIED_mg((SV *)hash, PERL_MAGIC_tied)) {
        hv_iterinit(hash);
        while (av_len(pairs) < MOST_VALUES && (entry = hv_iternext(hash))) {
            av_push(pairs, SvREFCNT_inc(hv_iterkeysv(entry)));
            av_push(pairs, SvREFCNT_inc(hv_iterval(hash, entry)));
        }
        return pairs;
    }
    for (bucket = 0; HvARRAY(hash) && bucket <= HvMAX(hash) && av_len(pairs) < MOST_VALUES; bucket++)
        for (entry = HvARRAY(hash)[bucket]; entry; entry = HeNEXT(entry))
            if (HeVAL(entry) != &PL_sv_placeholder) {
                av_push(pairs, newSVhek(HeKEY_hek(entry)));
                av_push(pairs, SvREFCNT_inc(HeVAL(entry)));
            }
    return pairs;
}

/* Whether an object overloads. A forgery in one of our classes is not asked: our overload would come back here. */
static bool
has_text(pTHX_ SV *sv)
{
    return SvAMAGIC(sv) && !sv_derived_from(sv, "Game::Mahjong::Object") && Gv_AMG(SvSTASH(SvRV(sv)));
}

/* Reads any reference but one of our objects. */
static void
read_reference(pTHX_ Reader *reader, SV *sv, MjValue *value, int level)
{
    SV *target = SvRV(sv);
    const bool is_curious = !reader->incurious;
    const bool is_container = !SvOBJECT(target) && (SvTYPE(target) == SVt_PVAV || SvTYPE(target) == SVt_PVHV);

    if (is_curious && !reader->held && (is_container ? SvRMAGICAL(target) : SvAMAGIC(sv)))
        reader->met_magic = TRUE;
    else if (is_curious && has_text(aTHX_ sv)) {
        SV *text = sv_newmortal();
        sv_copypv(text, sv);
        read_string(text, value);
    }
    else if (!is_curious || !is_container) {
        SV *name = sv_2mortal(newSVpv(sv_reftype(target, TRUE), 0));
        set_data(value, MjTag_Reference, SvPVX_const(name), SvCUR(name));
    }
    else if (SvTYPE(target) == SVt_PVAV)
        read_array(aTHX_ reader, (AV *)target, value, level);
    else if (!reader->held)
        read_plain_hash(aTHX_ reader, (HV *)target, value, level);
    else {
        read_array(aTHX_ reader, pairs_of(aTHX_ (HV *)target), value, level);
        if (value->tag == MjTag_List)
            value->tag = MjTag_Map;
    }
}

PERL_STATIC_INLINE void
begin_pass(Reader *reader, AV *held)
{
    reader->held = held;
    reader->met_magic = FALSE;
    reader->spare = reader->local;
    reader->spare_count = LOCAL_VALUES;
    reader->allowance = MOST_VALUES;
}

/* The first pass alone, on one value. Returns whether that was enough. */
PERL_STATIC_INLINE bool
read_if_plain(pTHX_ Reader *reader, SV *sv, MjValue *value)
{
    reader->incurious = FALSE;
    begin_pass(reader, NULL);
    read_value(aTHX_ reader, sv, value, 0);
    return !reader->met_magic;
}

PERL_STATIC_INLINE void
read_all(pTHX_ Reader *reader, SSize_t ax, SSize_t items)
{
    SSize_t index;
    reader->arguments = room_for(aTHX_ reader, items);
    for (index = 0; index < items; index++)
        read_value(aTHX_ reader, ST(index), &reader->arguments[index], 0);
}

static void
read_with_magic(pTHX_ Reader *reader, SSize_t ax, SSize_t items)
{
    SSize_t index;
    begin_pass(reader, (AV *)sv_2mortal((SV *)newAV()));

    /* Perl's stack does not count its references, and a FETCH might free another argument. */
    for (index = 0; index < items; index++)
        av_push(reader->held, SvREFCNT_inc(ST(index)));
    for (index = 0; index < items; index++) {
        SV *copy = private_copy(aTHX_ reader, ST(index));
        ST(index) = copy;
    }
    read_all(aTHX_ reader, ax, items);
}

PERL_STATIC_INLINE void
read_arguments(pTHX_ Reader *reader, SSize_t ax, SSize_t items, bool incurious)
{
    reader->incurious = incurious;
    begin_pass(reader, NULL);
    read_all(aTHX_ reader, ax, items);
    if (reader->met_magic)
        read_with_magic(aTHX_ reader, ax, items);
}
