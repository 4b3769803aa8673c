/* A Perl object is a blessed hash whose extension magic owns a Rust value. Perl code cannot add that magic,
 * so it cannot forge an object. */

static int
free_owned(pTHX_ SV *hash, MAGIC *magic)
{
    PERL_UNUSED_CONTEXT;
    PERL_UNUSED_ARG(hash);
    mj_object_free((MjObject *)magic->mg_ptr);
    magic->mg_ptr = NULL;
    return 0;
}

static int
clone_owned(pTHX_ MAGIC *magic, CLONE_PARAMS *params)
{
    PERL_UNUSED_CONTEXT;
    PERL_UNUSED_ARG(params);
    if (magic->mg_ptr)
        magic->mg_ptr = (char *)mj_object_clone((MjObject *)magic->mg_ptr);
    return 0;
}

/* Left to itself, `local` would copy the pointer into the new hash, and both would free it. */
static int
keep_owned(pTHX_ SV *hash, MAGIC *magic)
{
    PERL_UNUSED_CONTEXT;
    PERL_UNUSED_ARG(hash);
    PERL_UNUSED_ARG(magic);
    return 0;
}

static const MGVTBL owner = { NULL, NULL, NULL, NULL, free_owned, NULL, clone_owned, keep_owned };

static void
give_to(pTHX_ SV *hash, MjObject *object)
{
    sv_magicext(hash, NULL, PERL_MAGIC_ext, &owner, (const char *)object, 0)->mg_flags |= MGf_DUP | MGf_LOCAL;
}

/* A reference to a new object of this class. */
static SV *
new_object(pTHX_ MjObject *object, HV *stash)
{
    SV *hash = (SV *)newHV();
    SV *reference = sv_bless(newRV_noinc(hash), stash);
    give_to(aTHX_ hash, object);
    return reference;
}

/* A hot XSUB keeps the class of its results, to save a search by name. Magic, unlike a static, follows it into a
 * new thread. */
static const MGVTBL maker = { 0 };

static void
remember_class(pTHX_ CV *xsub, HV *stash)
{
    sv_magicext((SV *)xsub, (SV *)stash, PERL_MAGIC_ext, &maker, NULL, 0);
}

PERL_STATIC_INLINE HV *
class_made_by(pTHX_ CV *xsub)
{
    PERL_UNUSED_CONTEXT;
    return (HV *)mg_findext((SV *)xsub, PERL_MAGIC_ext, &maker)->mg_obj;
}

/* Copies the fields that a subclass keeps, with weak ones still weak. It runs no magic, and so no Perl code. */
static void
copy_fields(pTHX_ HV *from, HV *to)
{
    STRLEN bucket;
    HE *entry;
    for (bucket = 0; HvARRAY(from) && bucket <= HvMAX(from); bucket++)
        for (entry = HvARRAY(from)[bucket]; entry; entry = HeNEXT(entry))
            if (HeVAL(entry) != &PL_sv_placeholder) {
                SV *key = newSVhek(HeKEY_hek(entry)), *copy = newSV(0);
                sv_setsv_flags(copy, HeVAL(entry), SV_NOSTEAL);
                if (SvWEAKREF(HeVAL(entry)))
                    sv_rvweaken(copy);
                (void)hv_store_ent(to, key, copy, 0);
                SvREFCNT_dec(key);
            }
}

/* The Rust value that a reference leads to, or NULL. */
PERL_STATIC_INLINE MjObject *
object_in(SV *sv)
{
    MAGIC *magic;
    if (SvROK(sv) && SvOBJECT(SvRV(sv)))
        for (magic = SvMAGIC(SvRV(sv)); magic; magic = magic->mg_moremagic)
            if (magic->mg_virtual == &owner)
                return (MjObject *)magic->mg_ptr;
    return NULL;
}
