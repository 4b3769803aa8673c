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

# How far behind the first option the drill's answer is, or nothing if it is the first.
sub behind {
    my ($hand, $answers) = @_;
    my %is_accepted = map { $_ => 1 } Game::Mahjong::Notation::parse($answers);
    my @options     = Game::Mahjong::Advice::advise($hand);
    my ($accepted)  = grep { $is_accepted{ $_->{move}{tile} // 0 } } @options;
    return $accepted == $options[0] ? () : $options[0]{value} - $accepted->{value};
}

# A drill's own answer is not always the best. `train puzzles` plays on from those that get another.
my @drills = corpus_rows('drills.tsv');
my @behind = map { behind(@{$_}) } @drills;
note scalar(@behind) . " of ${\ scalar @drills} drills get another answer";
cmp_ok 1 - @behind / @drills, '>=', 0.93, 'it gives the answer of 93% of the drills';
cmp_ok 1 - grep({ $_ >= 0.5 } @behind) / @drills, '>=', 0.94, 'and finds that of 94% as good as any';

done_testing;
