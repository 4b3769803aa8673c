package Bench::Releases;

# This tree beside an earlier release, which GAME_MAHJONG_BASELINE names as a built checkout.

use 5.016;
use strict;
use warnings;

use Bench::Kit  qw(command_cost compare figures rounds verdict);
use Bench::Play ();
use Carp        qw(croak);
use File::Temp  qw(tempdir);
use TestKit     qw(corpus corpus_rows file_with run);
use Time::HiRes qw(time);

# Nothing may be slower than in the last release.
my $TARGET = 1;

sub sections { return $ENV{GAME_MAHJONG_BASELINE} ? (calls => \&calls, commands => \&commands, build => \&build) : () }

sub perl_in {
    my ($tree, @arguments) = @_;
    return figures($^X, "-I$tree/blib/lib", "-I$tree/blib/arch", @arguments);
}

sub beside_baseline {
    my ($name, $time) = @_;
    my $rounds = rounds(sub { +{ theirs => $time->($ENV{GAME_MAHJONG_BASELINE}), ours => $time->(q{.}) } });
    return compare($name, $rounds, qw(ours theirs), $TARGET);
}

sub calls {
    for my $call (qw(shanten score_with_a_hash pin_parse advice_median advice_percentile explain_median)) {
        beside_baseline($call, sub { perl_in(shift, 'bench/call.pl', $call)->{$call} });
    }
    return;
}

sub commands {
    my @wins  = map { "$_->[0]\n" } corpus_rows('scores.tsv');
    my @hands = map { "$_->[0]\n" } corpus_rows('hands.txt');
    my @cases = (
        [ 'a line of analyse', 50 * @hands, qw(analyse --json --file),    file_with(join q{}, (@hands) x 50) ],
        [ 'a line of score',   20 * @wins,  qw(score --json --file),      file_with(join q{}, (@wins) x 20) ],
        [ 'a line of convert', 400 * @hands, qw(convert --to native --file), file_with(join q{}, (@hands) x 400) ],
        [ 'a line of plan',    0 + @hands,  qw(plan --json --file),       corpus('hands.txt') ],
        [ 'a hand of level 2', 8000,        qw(match --games 500 --levels), '2,2,2,2' ],
        [ 'a hand of level 3', 128,         qw(match --games 8 --levels),   '3,3,3,3' ],
        [ 'a hand of level 4', 32,          qw(match --games 2 --levels),   '4,4,4,4' ],
        [ 'a replayed match',  16_000,      qw(replay --json),              Bench::Play::real_matches(16_000) ],
        [ 'a reviewed hand',   16,          qw(review --json),              corpus('records/salasasa.json') ],
    );
    for my $case (@cases) {
        my ($name, $items, @arguments) = @{$case};
        beside_baseline($name, sub { 1e9 * (command_cost({ tree => shift }, @arguments, qw(--jobs 1)))[0] / $items });
    }
    return;
}

sub build {
    my $time = sub {
        my ($tree, $start) = (shift, time);
        my $run = run(q{}, 'sh', '-ec', 'git clone -q "$0" "$1"; cd "$1"; perl Makefile.PL; make',
            $tree, tempdir(CLEANUP => 1));
        croak $run->{err} if $run->{status};
        return time - $start;
    };
    my ($theirs, $ours) = map { $time->($_) } $ENV{GAME_MAHJONG_BASELINE}, q{.};
    printf "a clean build: %.0f s against %.0f %s\n", $ours, $theirs,
        verdict('no longer', $ours <= $theirs);
    return;
}

1;
