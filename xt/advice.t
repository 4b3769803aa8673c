#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Tiles qw(id_of);
use Test::More;
use TestKit qw(corpus corpus_rows mahjong_json);

my @answers = mahjong_json('advise', '--file', corpus('hands.txt'));
is scalar(grep { $_->{options} } @answers), 1350, 'every real hand gets advice';
my @wild =
    grep { !($_->{win} >= 0 && $_->{win} <= 1 && $_->{danger} >= 0 && $_->{danger} < 1 && abs $_->{value} < 1000) }
    map { @{ $_->{options} } } @answers;
is_deeply \@wild, [], 'with every figure in its range';

my @reviews  = mahjong_json('review', glob corpus('botzone/*'));
my @discards = grep { $_->{move}{kind} eq 'discard' } map { @{ $_->{decisions} } } @reviews;
is scalar @reviews, 88, 'every seat of the real matches is reviewed';
my $agreed = grep { $_->{move}{tile} eq ($_->{best}{tile} // q{}) } @discards;

my @steps = grep { $_->{move}{kind} eq 'discard' } mahjong_json(qw(replay --steps), glob corpus('botzone/*'));
my $agreed_by_planner =
    grep { id_of($_->{move}{tile}) == (Game::Mahjong::Search::best($_->{view}, 3)->{tile} // 0) } @steps;
is scalar @steps, scalar @discards, 'level 3 is asked about the same discards';
cmp_ok $agreed, '>', $agreed_by_planner, 'and the advice agrees with more of them';

# These bots are a loose guide, and so few discards leave a margin of three in a hundred. The benchmark gives the figure.
cmp_ok $agreed / @discards, '>=', 0.70, 'which is 70% at least';

my @drills = corpus_rows('drills.tsv');
my $solved = grep {
    my ($best) = Game::Mahjong::Advice::advise($_->[0]);
    grep { $_ == ($best->{move}{tile} // 0) } Game::Mahjong::Notation::parse($_->[1]);
} @drills;
note "$agreed of ${\ scalar @discards} discards, and $solved of ${\ scalar @drills} drills";
cmp_ok $solved / @drills, '>=', 0.94, 'it solves 94% of the drills';

done_testing;
