package Bench::Kit;

# What the benchmarks share: timing, rounds, and running Rust and the command.

use 5.016;
use strict;
use warnings;

use Carp        qw(croak);
use Exporter    qw(import);
use List::Util  qw(min);
use TestKit     qw(run);
use Time::HiRes qw(time);

our @EXPORT_OK = qw(command_cost compare figures median nanoseconds quantiles rounds rust verdict);

my $ROUNDS = 5;

# The figures that a program prints, a name and a number to a line.
sub figures {
    my @command = @_;
    my $run     = run(q{}, @command);
    croak "@command: $run->{err}" if $run->{status};
    return { split q{ }, $run->{out} };
}

sub rust {
    my @arguments = @_;
    return figures(qw(cargo run --quiet --release --package bench), @arguments);
}

# Nanoseconds for each of the items that the code goes through, in the quickest pass of a third of a second.
sub nanoseconds {
    my ($items, $code)   = @_;
    my ($end,   @passes) = (time + 1 / 3);
    while (@passes < 3 || time < $end) {
        my $start = time;
        $code->();
        push @passes, time - $start;
    }
    return 1e9 * min(@passes) / $items;
}

sub quantiles {
    my ($values, @shares) = @_;
    my @sorted = sort { $a <=> $b } @{$values};
    return map { $sorted[ $_ * $#sorted + 0.5 ] } @shares;
}

# Each round measures the peer and then us, so that a slow spell of the machine falls on both.
sub rounds {
    my ($measure) = @_;
    return [ map { $measure->() } 1 .. $ROUNDS ];
}

sub median {
    my ($rounds, $name) = @_;
    return (quantiles([ map { $_->{$name} } @{$rounds} ], 0.5))[0];
}

sub verdict {
    my ($target, $is_met) = @_;
    return "(target $target" . ($is_met ? ')' : ', MISSED)');
}

# Prints the median ratio of two figures over the rounds, and its spread.
sub compare {
    my ($name, $rounds, $ours, $theirs, $target) = @_;
    my @ratio = quantiles([ map { $_->{$theirs} / $_->{$ours} } @{$rounds} ], 0.5, 0, 1);
    my @times = map { median($rounds, $_) } $ours, $theirs;
    printf "%-42s %8.1f ns against %8.1f: %6.2f times the rate (%.2f to %.2f) %s\n", $name, @times, @ratio,
        verdict($target, $ratio[0] >= $target);
    return;
}

# The seconds and the peak resident kilobytes of one run of the command, whose output is thrown away. It reads
# `input`, and runs in the built `tree`.
sub command_cost {
    my ($how, @arguments) = @_;
    my $script =
        'open STDOUT, ">/dev/null"; $s = Game::Mahjong::Command->run(@ARGV); open S, "/proc/self/status"; warn <S>; exit $s';
    my @tree  = map { ("-I$_/blib/lib", "-I$_/blib/arch") } $how->{tree} // ();
    my $start = time;
    my $run   = run($how->{input} // q{}, $^X, @tree, '-MGame::Mahjong::Command', '-e', $script, q{--}, @arguments);
    croak "mahjong @arguments: $run->{err}" if $run->{status};
    return (time - $start, $run->{err} =~ /VmHWM:\s*(\d+)/);
}

1;
