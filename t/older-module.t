#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Test::More;
use TestKit qw(dies_with);

open my $out, '>', \my $screen or BAIL_OUT("$!");    ## no critic (RequireBriefOpen)
is(Game::Mahjong::Terminal->new(seed => 's', auto => 1, level => 1, out => $out)->run->status,
    'finished', 'run on an object returns the game');
close $out;

my @hands = ('123456789m 19p RG', '258m 258p 258s ESWN', '369m 369p 369s ESWN', '147m 247p 147s ESWN');
my $game  = Game::Mahjong::Rules->new(position => { hands => \@hands, wall => [qw(dw dw)] });
is $game->last_draw_emptied, 0, 'a draw that leaves a tile has not emptied the wall';
my $view = Game::Mahjong::Search::view_of($game, 0);
$game->apply(0, { kind => 'discard', tile => 34 });
is $game->last_draw_emptied, 1, 'the next one has';

my %visible = map { $_ => $view->{hand}->count($_) } $view->{hand}->kinds;
my %older = (visible => { %visible, 32 => 4, 33 => 1 }, map { $_ => $view->{$_} } qw(hand legal prevailing seat_wind));
is_deeply Game::Mahjong::Search::best(\%older, 2), { kind => 'discard', tile => 32 },
    'best reads counts that include its own tiles';

is_deeply [ map { $_->{placement} } Game::Mahjong::Decompose::decompose('123m 99p pung(EEE) 456789s', 28) ],
    [ { in => undef, index => undef, wait => undef } ], 'a winning kind that is only in a meld has no placement';
dies_with(sub { Game::Mahjong::Meld->new(kind => 'chow', tiles => [ 28 .. 30 ]) }, 'consecutive');
dies_with(sub { Game::Mahjong::Meld->new(kind => 'pung', tiles => [ (43) x 3 ]) }, 'no tile 43');

done_testing;
