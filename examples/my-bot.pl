#!/usr/bin/perl

# A bot of one's own in seat 0, against three of ours:  perl examples/my-bot.pl [SEED]

use 5.016;
use strict;
use warnings;

use Game::Mahjong;

# Wins when it can, claims nothing, and throws the tile that leaves a legal win nearest.
sub my_move {
    my ($view) = @_;
    my ($win)  = grep { $_->{kind} eq 'win' } @{ $view->{legal} };
    return $win               if $win;
    return { kind => 'pass' } if $view->{window};
    my %context = (prevailing => $view->{prevailing}, seat => $view->{seat_wind}, seen => $view->{seen}, targets => 0);
    my ($best) = Game::Mahjong::Plan::discards($view->{hand}, \%context);
    return { kind => 'discard', tile => $best->{tile} };
}

my $game  = Game::Mahjong::Rules->new(seed => shift // 'example');
my $rival = Game::Mahjong::Bot->new(level => 2);
while (my ($seat) = $game->waiting_on) {
    my $move    = $seat == 0 ? my_move(Game::Mahjong::Search::view_of($game, 0)) : $rival->choose($game, $seat);
    my $outcome = $game->apply($seat, $move);
    die "seat $seat: ", $outcome->message, "\n" if $outcome->error;
}
say "Totals, with my bot first: @{ $game->totals }";
