#!/usr/bin/perl

# A bot of one's own, measured against three of ours:  perl examples/my-bot.pl [HANDS]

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

my $result = Game::Mahjong::Contest->new(players => [ \&my_move, 2 ], table => 'duplicate', games => shift // 400)->run;
printf "My bot gains %+.2f a hand on level 2 (95%% interval %+.2f to %+.2f).\n",
    map { $result->{$_}[0] // 0 } qw(per_hand per_hand_low per_hand_high);
