#!/usr/bin/perl

# Every benchmark, each beside its peer in the same run. docs/performance.md gives the method. After `make`:
#   GAME_MAHJONG_CORPUS=FOLDER GAME_MAHJONG_PYTHON=PYTHON perl -Mblib bench/run.pl [SECTION...]

use 5.016;
use strict;
use warnings;

use lib 'bench/lib', 't/lib';
use Bench::Advice   ();
use Bench::App      ();
use Bench::Hands    ();
use Bench::Others   ();
use Bench::Play     ();
use Bench::Releases ();
use Bench::Trust    ();

my @sections = map { "Bench::$_"->sections } qw(Hands Play App Others Releases Advice Trust);
my %wanted   = map { $_ => 1 } @ARGV;
STDOUT->autoflush;
while (my ($name, $section) = splice @sections, 0, 2) {
    next if @ARGV && !$wanted{$name};
    say "== $name";
    $section->();
}
