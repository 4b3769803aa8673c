#!/usr/bin/perl

# Run by `make dist` in the folder that becomes the tarball. It puts the crates that the build needs into vendor/,
# with their licences, so that installing needs no network.
#
# Cargo wants every package of Cargo.lock to be present, even those that only tests or other tools use. Of those,
# only the manifest is kept.

use 5.016;
use strict;
use warnings;

use Carp               qw(croak);
use ExtUtils::Manifest qw(maniadd);
use File::Find         qw(find);
use File::Path         qw(make_path remove_tree);
use JSON::PP           qw(decode_json);

my $CARGO = shift // 'cargo';

# One of each family that the distribution builds on. The crates for Windows alone would double the tarball.
my @TARGETS = qw(x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu aarch64-apple-darwin x86_64-unknown-freebsd
    wasm32-unknown-unknown);

# Folders of source that no build of ours compiles: tests, other systems, and features that are turned off.
my %UNUSED = (
    hyper        => [qw(client ffi proto/h2)],
    'hyper-util' => [qw(client)],
    'unicode-width' => [qw(gen/tables_test.rs)],
    libc         => [
        qw(fuchsia psp.rs qurt solid teeos vxworks wasi windows new/helenos new/qurt),
        map({ "unix/$_" } qw(aix cygwin haiku hurd nto nuttx redox newlib solarish)),
        map { "unix/linux_like/$_" } qw(android emscripten l4re linux/uclibc)
    ],
    syn   => [ map { "$_.rs" } qw(item pat stmt), map { "gen/$_" } qw(debug eq fold hash visit visit_mut) ],
    tokio => [ qw(fs process signal io/util net/windows sync/tests), map { "runtime/$_" } qw(tests scheduler/multi_thread time_alt) ],
);

sub cargo {
    my @arguments = @_;
    open my $out, q{-|}, $CARGO, @arguments or croak "cannot run $CARGO: $!";
    my @lines = <$out>;
    close $out or croak "$CARGO @arguments failed";
    return @lines;
}

sub write_file {
    my ($path, $text) = @_;
    open my $out, '>', $path or croak "$path: $!";
    print {$out} $text;
    close $out or croak "$path: $!";
    return;
}

sub read_file {
    my ($path) = @_;
    local (@ARGV, $/) = ($path);    ## no critic (RequireInitializationForLocalVars)
    return scalar <>;
}

exit if -d 'vendor';                # a tarball made from a tarball has them already
cargo(qw(vendor --quiet --locked --versioned-dirs vendor));
my %licence =
    map { /^(\S+) v(\S+) (?!.*[(]\/)(?:[(]proc-macro[)] )?[|](.*?)(?: [(][*][)])?$/ ? ("$1-$2" => $3) : () }
    cargo(qw(tree --locked --package mahjong-ffi --prefix none --edges),
    'normal,build', '--format', '{p} |{l}', map { "--target=$_" } @TARGETS);

for my $crate (glob 'vendor/*') {
    my $checksum = decode_json(read_file("$crate/.cargo-checksum.json"))->{package};
    if ($licence{ $crate =~ s{.*/}{}r }) {
        remove_tree(map { "$crate/$_" } qw(tests benches examples assets .github CHANGELOG.md Cargo.lock Cargo.toml.orig));
        remove_tree(map { "$crate/src/$_" } @{ $UNUSED{ $crate =~ s{.*/|-[\d.]+\z}{}gr } // [] });
    }
    else {
        my $manifest = read_file("$crate/Cargo.toml");
        remove_tree($crate);
        make_path("$crate/src");
        write_file("$crate/Cargo.toml", $manifest);
        write_file("$crate/src/lib.rs", q{});
    }
    write_file("$crate/.cargo-checksum.json", qq({"files":{},"package":"$checksum"}));
}

write_file('vendor/config.toml',
    qq{[source.crates-io]\nreplace-with = "vendored"\n\n[source.vendored]\ndirectory = "vendor"\n});
write_file(
    'vendor/LICENSES', join q{},
    "Each bundled crate has its licence texts in its folder.\n\n",
    map { "$_: $licence{$_}\n" } sort keys %licence
);

my %files;
find({ no_chdir => 1, wanted => sub { $files{$_} = q{} if -f } }, 'vendor');
maniadd(\%files);
