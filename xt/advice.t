#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use List::Util qw(sum);
use Test::More;
use TestKit qw(corpus mahjong_json);

my @answers = mahjong_json('advise', '--file', corpus('hands.txt'));
is scalar(grep { $_->{options} } @answers), 1350, 'every real hand gets advice';
my @wild =
    grep { !($_->{win} >= 0 && $_->{win} <= 1 && $_->{danger} >= 0 && $_->{danger} < 1 && abs $_->{value} < 1000) }
    map { @{ $_->{options} } } @answers;
is_deeply \@wild, [], 'with every figure in its range';

my @reviews  = mahjong_json('review', glob corpus('botzone/*'));
my @discards = grep { $_->{move}{kind} eq 'discard' } map { @{ $_->{decisions} } } @reviews;
is scalar @reviews, 88, 'every seat of the real matches is reviewed';
cmp_ok sum(map { $_->{move}{tile} eq ($_->{best}{tile} // q{}) } @discards) / @discards, '>', 0.7,
    'and agrees more often than level 3, which has 69%';

done_testing;
