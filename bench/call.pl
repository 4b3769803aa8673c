#!/usr/bin/perl

# Prints the nanoseconds of one call, in whichever release is first in @INC. Bench::Releases runs it.

use 5.016;
use strict;
use warnings;

use lib 'bench/lib', 't/lib';
use Bench::Hands ();
use Bench::Kit   qw(nanoseconds quantiles);
use Game::PIN::Identifier;
use List::Util  qw(min);
use TestKit     qw(corpus_rows);
use Time::HiRes qw(time);

my $result;

sub advice_at {
    my ($share, $advise) = @_;
    my $time = sub {
        my ($hand, $start) = (shift, time);
        my @options = $advise->($hand);
        return 1e9 * (time - $start);
    };
    my $quicker_of_two = sub { min($time->(@_), $time->(@_)) };
    return (quantiles([ map { $quicker_of_two->($_) } Bench::Hands::real_hands() ], $share))[0];
}

my %CALLS = (
    advice_median     => sub { advice_at(0.5,  \&Game::Mahjong::Advice::advise) },
    explain_median    => sub { advice_at(0.5,  \&Game::Mahjong::Advice::explain) },
    advice_percentile => sub { advice_at(0.99, \&Game::Mahjong::Advice::advise) },
    pin_parse         => sub {
        my @pins = map { "$_" } (Game::PIN::Identifier->all) x 10;
        nanoseconds(0 + @pins, sub { $result = Game::PIN::Identifier->parse($_) for @pins });
    },
    shanten => sub {
        my @hands = Bench::Hands::real_hands();
        nanoseconds(0 + @hands, sub { $result = Game::Mahjong::Shanten::shanten($_) for @hands });
    },
    score_with_a_hash => sub {
        my @wins = map { [ Bench::Hands::win_of($_->[0]) ] } corpus_rows('scores.tsv');
        $_->[0] = Game::Mahjong::Hand->from_notation($_->[0]) for @wins;
        nanoseconds(0 + @wins, sub { $result = Game::Mahjong::Score::score(@{$_})->points for @wins });
    },
);

say "$_ ", $CALLS{$_}->() for @ARGV;
