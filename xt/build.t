#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use ExtUtils::Manifest ();
use File::Temp         qw(tempdir);
use Test::More;
use TestKit qw(file_with run slurp);

for my $case ([ 'no cargo', 'no-such-cargo', qr/not found/ ], [ 'an old cargo', undef, qr/is version 1[.]70[.]0/ ]) {
    my ($name, $cargo, $problem) = @{$case};
    my $folder = tempdir(CLEANUP => 1);
    file_with(slurp('Makefile.PL'), "$folder/Makefile.PL");
    chmod 0755, file_with("#!/bin/sh\necho cargo 1.70.0\n", "$folder/old-cargo");
    local $ENV{CARGO} = $cargo // "$folder/old-cargo";
    my $run = run(q{}, 'sh', '-c', 'cd "$1" && "$0" Makefile.PL', $^X, $folder);
    like $run->{err}, qr/needs Rust 1[.]85.*$problem.*Install/s, "with $name, Makefile.PL says what to install";
    ok $run->{status} eq '0' && !-e "$folder/Makefile", 'and stops as CPAN testers expect';
}

{
    my $folder = tempdir(CLEANUP => 1);
    chmod 0755, file_with(qq{#!/bin/sh\necho cargo 1.85.0\necho "it is <\$RUSTC>" >&2\n}, "$folder/telling cargo");
    local @ENV{qw(CARGO RUSTC)} = ("$folder/telling cargo", 'rustc');
    my $build =
        'cut -f1 MANIFEST | tar cfT - - | tar xfC - "$1" && cd "$1" && "$0" Makefile.PL && make target/libmahjong_ffi.a';
    like run(q{}, 'sh', '-c', $build, $^X, $folder)->{err}, qr/it is <rustc>/,
        'a RUSTC in the environment reaches cargo as it was given';
}

my $windows = run(q{}, $^X, '-e', 'require ExtUtils::MakeMaker; $^O = "MSWin32"; do "./Makefile.PL"; print $@');
like $windows->{out}, qr/^OS unsupported/, 'Windows is told that it is not supported';

{
    my $folder = tempdir(CLEANUP => 1);
    local $ENV{CARGO_BUILD_TARGET} = 'aarch64-apple-darwin';
    my $on_a_mac = <<'PERL';
use Config;
require ExtUtils::MakeMaker;
tied(%Config)->{$_} = "-arch x86_64 -arch arm64e $Config{$_}" for qw(ccflags lddlflags);
$^O = 'darwin';
do './Makefile.PL' or die $@;
PERL
    run(q{}, 'sh', '-c', 'cut -f1 MANIFEST | tar cfT - - | tar xfC - "$1" && cd "$1" && "$0" -e "$2"',
        $^X, $folder, $on_a_mac);
    is_deeply [ map { /-arch (\S+)/g } slurp("$folder/Makefile") =~ /^(?:CCFLAGS|LDDLFLAGS) = .*/mg ], [ ('arm64') x 2 ],
        q{with macOS's flags, the XS is compiled and linked for cargo's target alone};
}

my $destination = tempdir(CLEANUP => 1);
my $installed   = run(q{}, qw(env PATH=/usr/bin:/bin make install CARGO=no-such-cargo), "DESTDIR=$destination");
is $installed->{status}, 0, 'an up-to-date tree installs without cargo' or diag $installed->{err};

is_deeply [ ExtUtils::Manifest::fullcheck() ], [ [], [] ], 'MANIFEST lists exactly the files of the distribution';

my @exports = run(q{}, qw(nm -D --defined-only blib/arch/auto/Game/Mahjong/Mahjong.so))->{out} =~ /(\S+)$/mg;
is_deeply [ sort @exports ], [qw(boot_Game__Mahjong mj_abi_table)],
    'only the boot symbol and the public ABI are exported';

done_testing;
