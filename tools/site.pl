#!/usr/bin/perl

# Writes the app as a static site. `make site` runs it:  perl -Mblib tools/site.pl FOLDER RUSTC CARGO [CARGO OPTIONS...]
# The site is the page that the server gives, with the files of web/site laid over it, and the function as WebAssembly.

use 5.016;
use strict;
use warnings;

use Digest::SHA    qw(sha1_hex sha256_base64);
use File::Basename qw(basename dirname);
use File::Path     qw(make_path);
use Game::Mahjong::App;
use JSON::PP ();

my $TARGET = 'wasm32-unknown-unknown';
my $HEAD   = <<'HTML';
<link rel="manifest" href="app.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">
HTML

my ($folder, $rustc, $cargo, @options) = @ARGV;
require_target();

my %file = (
    page_files(),
    (map { basename($_) => bytes_of($_) } glob 'web/site/*.{js,png,webmanifest}'),
    'app.wasm' => module()
);
my $version = sha1_hex($HEAD, @file{ sort keys %file });
$file{'index.html'} =~ s{(?=</head>)}{$HEAD<meta name="version" content="$version">\n};

my %digest = map { $_ => 'sha256-' . sha256_base64($file{$_}) . q{=} }
    grep { $_ ne 'service-worker.js' && $_ ne 'index.html' } keys %file;
my $digests = JSON::PP->new->canonical->encode(\%digest);
$file{'service-worker.js'} =~ s{/[*]VERSION[*]/}{$version};
$file{'service-worker.js'} =~ s{/[*]DIGESTS[*]/ [{][}]}{$digests};

make_path(map { dirname("$folder/$_") } keys %file);
write_file("$folder/$_", $file{$_}) for keys %file;
say "The site is in $folder/. Copy it to any web host.";

sub require_target {
    open my $printed, q{-|}, $rustc, '--print=target-libdir', "--target=$TARGET" or die "cannot run $rustc: $!\n";
    chomp(my $libraries = <$printed> // q{});
    close $printed;
    return if -d $libraries;
    die <<"TEXT";
The site needs Rust's $TARGET target, which is not installed. Get it in one of these ways:
    rustup target add $TARGET
    apt install libstd-rust-dev-wasm32 lld
    conda install --channel conda-forge rust rust-std-$TARGET
TEXT
}

sub page_files {
    my $app = Game::Mahjong::App->psgi;
    my $get = sub { $app->({ REQUEST_METHOD => 'GET', PATH_INFO => "/$_[0]" })->[2][0] };
    return map { $_ => $get->($_) } Game::Mahjong::App::_file_names();    ## no critic (ProtectPrivateSubs)
}

sub module {
    local $ENV{RUSTC} = $rustc;
    local $ENV{CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS} = '-Ctarget-feature=+simd128';
    my @build = qw(rustc --locked --package app --crate-type cdylib --profile site --target-dir target);
    system($cargo, @build, "--target=$TARGET", @options) == 0 or exit 1;
    return bytes_of("target/$TARGET/site/app.wasm");
}

sub bytes_of {
    my ($path) = @_;
    open my $in, '<:raw', $path or die "cannot read $path: $!\n";
    my $bytes = do { local $/ = undef; <$in> };
    close $in;
    return $bytes;
}

sub write_file {
    my ($path, $bytes) = @_;
    open my $out, '>:raw', $path or die "cannot write $path: $!\n";
    print {$out} $bytes;
    close $out or die "cannot write $path: $!\n";
    return;
}
