use 5.016;
use strict;
use warnings;

use Config                   qw(%Config);
use ExtUtils::MakeMaker 6.64 qw(WriteMakefile);
use File::Find               qw(find);
use File::Spec               ();
use File::Temp               qw(tempdir);
use IPC::Open3               qw(open3);
use version                  ();

my $OLDEST_RUST = '1.85';
my $CARGO       = $ENV{CARGO} || 'cargo';
my $RUSTC       = $ENV{RUSTC} || 'rustc';
my $ARCHIVE     = "target/libmahjong_ffi$Config{lib_ext}";

die "OS unsupported: Game::Mahjong needs a Unix-like system.\n" if $^O =~ /^(?:MSWin32|dos|os2|VMS)$/;
require_rust($_) for $CARGO, $RUSTC;

WriteMakefile(
    NAME               => 'Game::Mahjong',
    VERSION_FROM       => 'lib/Game/Mahjong.pm',
    ABSTRACT_FROM      => 'lib/Game/Mahjong.pm',
    AUTHOR             => 'The Game-Mahjong maintainers',
    LICENSE            => 'artistic_2',
    MIN_PERL_VERSION   => '5.016',
    CONFIGURE_REQUIRES => {
        'ExtUtils::MakeMaker' => '6.64',
        %{ prerequisites(qw(Module::Metadata File::Find File::Spec File::Temp IPC::Open3 version)) },
    },
    BUILD_REQUIRES => prerequisites(qw(File::Copy JSON::PP)),
    PREREQ_PM      => prerequisites(
        qw(Cwd DynaLoader Errno Exporter Fcntl File::Basename File::Find File::Spec File::Temp Getopt::Long IO::Handle),
        qw(IO::Select List::Util POSIX Pod::Usage Scalar::Util Text::ParseWords Time::HiRes constant overload parent)
    ),
    TEST_REQUIRES => prerequisites(qw(B Carp Digest::SHA Encode HTTP::Tiny IPC::Open3 JSON::PP Storable Test::More)),
    EXE_FILES     => ['bin/mahjong'],
    OBJECT        => 'perl/Mahjong$(OBJ_EXT)',
    MYEXTLIB      => $ARCHIVE,
    dynamic_lib   => { OTHERLDFLAGS => export_flags(), INST_DYNAMIC_DEP => 'perl/exports.map' },
    ($^O eq 'darwin' ? one_architecture() : ()),
    NEEDS_LINKING => 1,
    XS            => {},
    C             => [],
    clean         => { FILES => 'perl/Mahjong.c perl/Mahjong$(OBJ_EXT)' },
    realclean     => { FILES => 'site target' },
    META_MERGE    => {
        'meta-spec'    => { version => 2 },
        dynamic_config => 1,
        prereqs        => { runtime => { suggests => { 'Term::ReadKey' => 0 } } },
        provides       => provides()
    },
);

sub prerequisites {
    my @modules = @_;
    return { map { $_ => 0 } @modules };
}

sub provides {
    require Module::Metadata;
    return Module::Metadata->provides(version => 2, dir => 'lib');
}

# What a command prints on both streams; nothing if it cannot run or fails.
sub output_of {
    my @command = @_;
    my ($in, $out);
    my $pid = eval { open3($in, $out, undef, @command) } or return q{};
    close $in;
    my $text = do { local $/ = undef; <$out> };
    waitpid $pid, 0;
    return $? ? q{} : $text;
}

# CPAN testers take an exit of 0 with no Makefile as "cannot be built here", and not as a failure.
sub require_rust {
    my ($tool)  = @_;
    my ($found) = output_of($tool, '--version') =~ /^\w+ (\d+[.]\d+[.]\d+)/m;
    return if $found && version->parse("v$found") >= version->parse("v$OLDEST_RUST.0");
    my $problem = $found ? "$tool is version $found" : "$tool was not found";
    warn "Game::Mahjong needs Rust $OLDEST_RUST or newer, and $problem.\n",
        "Install cargo and rustc from your system's packages or with rustup (https://rustup.rs), then try again.\n";
    unlink 'Makefile';
    exit 0;
}

# The system libraries that Rust's standard library needs here, as rustc itself reports them.
sub system_libraries {
    my $archive = File::Spec->catfile(tempdir(CLEANUP => 1), 'empty.a');
    my $notes =
        output_of($RUSTC, qw(--crate-type=staticlib --print=native-static-libs --color=never -o), $archive, q{-});
    return $notes =~ /native-static-libs: (.*)/ ? $1 : q{};
}

# The Perl that comes with macOS builds for two architectures, and cargo builds the library for one.
sub one_architecture {
    my ($processor) = ($ENV{CARGO_BUILD_TARGET} || output_of($RUSTC, '-vV') =~ s/.*^host: //msr) =~ /\A(\w+)/;
    my $flag = '-arch ' . $processor =~ s/\Aaarch64\z/arm64/r;
    return map { uc($_) => $Config{$_} =~ s/(?<!\S)-arch\s+\S+//gr . " $flag" } qw(ccflags lddlflags);
}

# Export the boot symbol and the public ABI alone, and drop what nothing uses.
sub export_flags {
    return '-Wl,-dead_strip,-x,-exported_symbol,_boot_Game__Mahjong,-exported_symbol,_mj_abi_table' if $^O eq 'darwin';
    return '-Wl,--version-script=perl/exports.map,--gc-sections,-s' if $^O =~ /linux|bsd|dragonfly/;
    return q{};
}

sub MY::const_loadlibs {
    my ($self) = @_;
    $self->{LDLOADLIBS} = system_libraries();
    return $self->MM::const_loadlibs;
}

sub MY::init_PM {
    my ($self) = @_;
    $self->MM::init_PM;
    $self->{PM}{'perl/mahjong_abi.h'} = '$(INST_LIB)/Game/Mahjong/Install/mahjong_abi.h';
    $self->{PM}{'bin/mahjong'}        = '$(INST_LIB)/Game/Mahjong/Command/manual.txt';
    return;
}

# MakeMaker takes `perl` for a program that it may have linked, but here it is a folder of source.
sub MY::clean {
    my ($self, @attributes) = @_;
    return $self->MM::clean(@attributes) =~ s/(?<=\s)perl(?:\$\(EXE_EXT\))?(?=\s)//gr;
}

sub MY::distdir {
    my ($self) = @_;
    return $self->MM::distdir =~
        s/^(distdir\s*:.*\n)/$1\tcd \$(DISTVNAME) && \$(FULLPERLRUN) tools\/vendor.pl \$(CARGO)\n/mr;
}

# Every file that the library is made from. Make asks cargo only if one has changed, so `sudo make install` needs none.
sub rust_sources {
    my @sources = qw(Cargo.toml Cargo.lock);
    find({ no_chdir => 1, wanted => sub { push @sources, $_ if -f && !m{/[.]|~\z|\s} } }, qw(rust web));
    return join " \\\n\t", sort @sources;
}

sub MY::postamble {
    my $vendored = -d 'vendor' ? '--offline --config vendor/config.toml' : q{};
    return <<"MAKE";
CARGO = "$CARGO"

# Make hands this to cargo in the environment, where quotation marks would be part of the name.
RUSTC = $RUSTC

RUST_SOURCES = @{[ rust_sources() ]}

# A source that has gone since this file was written counts as changed.
\$(RUST_SOURCES) :

$ARCHIVE : \$(RUST_SOURCES)
\t\$(PERLRUN) tools/archive.pl \$\@ \$(CARGO) build --release --locked --package mahjong-ffi --target-dir target $vendored

perl/Mahjong.c : @{[ glob 'perl/*.xs' ]}
\t\$(XSUBPPRUN) -output \$\@ perl/Mahjong.xs

perl/Mahjong\$(OBJ_EXT) : perl/Mahjong.c @{[ glob 'perl/*.h' ]}
\t\$(CCCMD) \$(CCCDLFLAGS) "-I\$(PERL_INC)" \$(DEFINE) -o \$\@ perl/Mahjong.c

.PHONY : check headers site

check : all
\t\$(CARGO) test --workspace --locked --target-dir target
\t\$(MAKE) test

site : pure_all
\t\$(FULLPERLRUN) -Mblib tools/site.pl site "\$(RUSTC)" \$(CARGO) $vendored

headers :
\tGAME_MAHJONG_WRITE_HEADERS=1 \$(CARGO) test --workspace --test headers --target-dir target
\tGAME_MAHJONG_WRITE_HEADERS=1 \$(CARGO) test --workspace --lib the_types_of_the_page --target-dir target
MAKE
}
