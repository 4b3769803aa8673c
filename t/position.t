#!perl

# A position is one line, wherever it is asked about.

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Advice qw(advise);
use Test::More;
use TestKit qw(mahjong_json mahjong_ok);

my ($game, $bot) = (Game::Mahjong::Rules->new(seed => 'line'), Game::Mahjong::Bot->new(level => 3));
my (@by_view, @by_line);
while (@by_view < 60) {
    my ($seat) = $game->waiting_on;
    my @forms = (Game::Mahjong::Search::view_of($game, $seat), $game->line_for($seat));
    push @by_view, [ [ advise($forms[0]) ], Game::Mahjong::Search::best($forms[0], 3) ];
    push @by_line, [ [ advise($forms[1]) ], Game::Mahjong::Search::best($forms[1], 3) ];
    $game->apply($seat, $bot->choose($game, $seat));
}
is_deeply \@by_line, \@by_view, 'whatever takes a view takes its line';

my $last_tile = mahjong_json('advise', 'chow(567p) 888s 2234s 888m 4m ; seen=555s')->{options}[0];
is $last_tile->{distance}, 0, 'a hand that is ready by Last Tile has no distance';

my $four_melds = '234m 78m 345p 88p 456s N ; turn=10 left=chow(123p),chow(567m),pung(222s),chow(678s)';
my ($at_none, $at_eight) = map { mahjong_json('advise', "$four_melds minimum=$_")->{threats}[2]{ready} } 0, 8;
cmp_ok $at_none, '>', $at_eight, 'a rival is read on the terms of the game';

unlike mahjong_ok($_, qw(--lang zh), '123m 567p 34678s 99s E'), qr/[a-z]{3}/i, "$_ speaks Chinese" for qw(analyse plan);

done_testing;
