#!perl

# The change of seats between rounds.

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Test::More;
use TestKit qw(file_with mahjong mahjong_json);

my $game = Game::Mahjong::Rules->new(seed => 'seats', change_seats => 1);
my $bot  = Game::Mahjong::Bot->new(level => 2);
my (@players, @moves, @broken);
while (my ($seat) = $game->waiting_on) {
    $players[ $game->hand_no ] //= do { push @broken, $game->check_invariants; $game->players };
    $moves[ $game->players->[$seat] ]++;
    $game->apply($seat, $bot->choose($game, $seat));
}
is join(q{ }, map { join q{}, @{$_} } @players[ 1, 4, 5, 9, 13 ]), '0123 0123 1032 2310 3201', 'the seats are the rulebook\'s';
is_deeply \@broken, [], 'every hand begins soundly';

my @totals = (0) x 4;
for my $end (@{ $game->history }) {
    $totals[ $players[ $end->{hand} ][$_] ] += $end->{deltas}[$_] for 0 .. 3;
}
is_deeply $game->totals, [ @totals[ @{ $game->players } ] ], 'a total goes with its player';
is_deeply(Game::Mahjong::Rules->from_json($game->to_json)->totals, $game->totals, 'a saved game keeps the option');
is_deeply(Game::Mahjong::Rules->new(seed => 'seats', hand_no => 9)->players, [ 0 .. 3 ], 'by default nobody moves');

my $file = file_with($game->to_json);
is_deeply mahjong_json('replay', $file)->{scores}, \@totals, 'a replay gives the scores by player';
my $review = mahjong_json(qw(review --quick --seat 1), $file);
is scalar @{ $review->{decisions} }, $moves[1], 'a review follows the player';
like mahjong('play', '--save', $file)->{err}, qr/change seats can be reviewed/, 'the terminal cannot play it on';

done_testing;
