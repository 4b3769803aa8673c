#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong::Shanten qw(:all);
use Test::More;
use TestKit qw(corpus corpus_rows mahjong_json);

my @rows  = corpus_rows('shanten.tsv');
my @wrong = grep {
    my ($hand, @expected) = @{$_};
    my @found = (
        shanten($hand),
        @{ forms($hand) }{qw(standard seven_pairs thirteen_orphans honours_knitted knitted_straight)},
        Game::Mahjong::Notation::print(ukeire($hand)) || q{-},
    );
    "@found" ne "@expected";
} @rows;
is scalar @rows, 2500, 'every row was read';
is_deeply \@wrong, [], 'every row holds';

my @answers = mahjong_json('analyse', '--file', corpus('hands.txt'));
is scalar(grep { $_->{discards} } @answers), 1350, 'the command answers every real hand';

done_testing;
