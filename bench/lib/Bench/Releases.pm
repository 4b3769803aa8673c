package Bench::Releases;

# This tree beside an earlier release, which GAME_MAHJONG_BASELINE names as a built checkout.

use 5.016;
use strict;
use warnings;

use Bench::Kit  qw(compare figures rounds verdict);
use Carp        qw(croak);
use File::Temp  qw(tempdir);
use TestKit     qw(run);
use Time::HiRes qw(time);

# How many times the rate of each release a call should have.
my %TARGETS = (
    '0.10' => { score_with_a_hash => 1, pin_parse         => 1 },
    '0.20' => { advice_median     => 2, advice_percentile => 2 },
);

sub sections { return $ENV{GAME_MAHJONG_BASELINE} ? (calls => \&calls, build => \&build) : () }

sub perl_in {
    my ($tree, @arguments) = @_;
    return figures($^X, "-I$tree/blib/lib", "-I$tree/blib/arch", @arguments);
}

sub calls {
    my $baseline = $ENV{GAME_MAHJONG_BASELINE};
    my $version  = perl_in($baseline, '-MGame::Mahjong', '-e', 'print "version $Game::Mahjong::VERSION"')->{version};
    my $targets  = $TARGETS{$version} or croak "there are no targets against version $version";
    for my $call (sort keys %{$targets}) {
        my $time   = sub { perl_in(shift, 'bench/call.pl', $call)->{$call} };
        my $rounds = rounds(sub { +{ theirs => $time->($baseline), ours => $time->(q{.}) } });
        compare("$call : $version", $rounds, qw(ours theirs), $targets->{$call});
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
        verdict('a fifth more at most', $ours <= 1.2 * $theirs);
    return;
}

1;
