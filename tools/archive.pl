#!/usr/bin/perl

# Runs a cargo build, and copies the static library that it reports:  perl tools/archive.pl ARCHIVE CARGO ARGUMENTS...
# Only cargo knows where that is, since a target in its environment or configuration moves it.

use 5.016;
use strict;
use warnings;

use File::Copy qw(copy);
use JSON::PP   qw(decode_json);

my ($archive, @cargo) = @ARGV;
open my $messages, q{-|}, @cargo, '--message-format=json-render-diagnostics' or die "cannot run $cargo[0]: $!\n";
my ($built) = map { @{ decode_json($_)->{filenames} } } grep { /"staticlib"/ && /"compiler-artifact"/ } <$messages>;
close $messages or exit 1;

utf8::encode($built);
copy($built, $archive) or die "cannot copy $built to $archive: $!\n";
