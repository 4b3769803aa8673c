#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Test::More;
use TestKit qw(corpus corpus_rows mahjong_json);

my @answers = mahjong_json('advise', '--file', corpus('hands.txt'));
is scalar(grep { $_->{options} } @answers), 1350, 'every real hand gets advice';
my @wild =
    grep { !($_->{win} >= 0 && $_->{win} <= 1 && $_->{danger} >= 0 && $_->{danger} < 1 && abs $_->{value} < 1000) }
    map { @{ $_->{options} } } @answers;
is_deeply \@wild, [], 'with every figure in its range';

is scalar(my @reviews = mahjong_json(qw(review --quick), glob corpus('botzone/*'))), 88,
    'every seat of the real matches is reviewed';

my @drills = corpus_rows('drills.tsv');
my $solved = grep {
    my ($best) = Game::Mahjong::Advice::advise($_->[0]);
    grep { $_ == ($best->{move}{tile} // 0) } Game::Mahjong::Notation::parse($_->[1]);
} @drills;
note "$solved of ${\ scalar @drills} drills";
cmp_ok $solved / @drills, '>=', 0.94, 'it solves 94% of the drills';

done_testing;
