#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong::Hand;
use Game::Mahjong::Plan  qw(discards);
use Game::Mahjong::Score qw(score);
use List::Util           qw(max);
use Test::More;
use TestKit qw(corpus_rows run);

my @hands = map { $_->[0] } corpus_rows('hands.txt');
my $model = run(q{}, qw(cargo test --locked --workspace --lib -- --ignored real_hands));
like $model->{out}, qr/ok[.] 1 passed/, 'the plan equals the plain enumeration on real hands' or diag $model->{out};

my ($checked, @wrong) = (0);
for my $text (@hands) {
    for my $plan (discards($text, { prevailing => 'E', seat => 'S' })) {
        my $kept = Game::Mahjong::Hand->from_notation($text)->remove($plan->{tile})->counts;
        for my $target (@{ $plan->{targets} }) {
            my $counts = Game::Mahjong::Hand->from_notation($target->{hand})->counts;
            my @lacks  = map { ($_) x max(0, $counts->[$_] - $kept->[$_]) } 1 .. 34;
            @lacks = sort { $a <=> $b } @lacks, $target->{win} if !grep { $_ == $target->{win} } @lacks;
            my $tally  = score($target->{hand}, $target->{win}, { by => 'discard', prevailing => 'E', seat => 'S' });
            my $holds = $target->{points} >= 8 && ($tally->has_fan('last_tile') || $tally->points == $target->{points});
            push @wrong, "$text: $target->{hand}"
                if !$holds || "@lacks" ne "@{ $target->{needs} }" || @lacks != $plan->{distance} + 1;
            $checked++;
        }
    }
}
cmp_ok $checked, '>', 10 * @hands, 'the real hands have targets';
is_deeply \@wrong, [], 'the scorer agrees with each, and each lacks distance + 1 tiles';

done_testing;
