#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use File::Temp ();
use Game::Mahjong;
use Game::Mahjong::Search qw(:all);
use JSON::PP              ();
use Test::More;
use TestKit qw(dies_with play_out run);

my $json = JSON::PP->new->canonical->convert_blessed;

# East throws 5p. In the first deal west could pung it, and in the second it could not.
my @games = map {
    Game::Mahjong::Rules->new(
        position => {
            hands => [
                '5p 1199m 19p 19s ESWN R',
                '123456789s 46p GG',
                "$_ 2468m 28p 2468s B",
                'ckong(3333m) 456789m 12p BB'
            ],
            wall => [qw(we ws)],
        }
    )
} '55p', '77p';
for my $game (@games) {
    $game->apply(0, { kind => 'discard', tile => 'p5' });
    $game->apply(2, { kind => 'pass' });
    $game->apply(1, { kind => 'chow', tiles => [qw(p4 p6)] });
}
is_deeply [ map { $_->moves } @games ], [ 3, 2 ], 'the referee counts a pass';
for my $seat (0, 1, 3) {
    my ($one, $other) = map { $json->encode([ view_of($_, $seat), $_->events_for($seat) ]) } @games;
    is $one, $other, "but seat $seat cannot tell that there was one";
}
is_deeply [ $games[0]->events_for(3, 2) ],
    [
    {
        n     => 2,
        actor => 'sys',
        kind  => 'claimed',
        seat  => 1,
        meld  => 'chow',
        tiles => [ 13, 14, 15 ],
        tile  => 14,
        from  => 0
    }
    ],
    'events are numbered';
is_deeply view_of($games[0], 3)->{discards}, [ [ { tile => 14, claimed => 1 } ], [], [], [] ],
    'a claimed discard is still listed';

my $game = play_out(Game::Mahjong::Rules->new(seed => 's', hand_no => 16), 2);
$game->take_outcomes;
my @events = $game->events_for(1);
is_deeply [ Game::Mahjong::Rules->from_json($game->to_json)->events_for(1) ], \@events,
    'they drain nothing, and survive a save';
is scalar @{ $events[0]{tiles} }, 13, 'a seat hears its own deal';
is_deeply [ map { $_->{seat} == 1 ? 1 : 0 } grep { $_->{kind} eq 'drew' } @events ],
    [ map { $_->{tile} ? 1 : 0 } grep { $_->{kind} eq 'drew' } @events ], 'and the tiles of its own draws only';

$game = Game::Mahjong::Rules->new(seed => 'json', table => 'duplicate');
my ($decisions, @differing) = (0);
while (my ($seat) = $game->waiting_on) {
    my $view = $json->decode($json->encode(view_of($game, $seat)));
    push @differing,
        grep { !eq_hash(best($view, $_), Game::Mahjong::Bot->new(level => $_)->choose($game, $seat)) } 1 .. 4;
    $game->apply($seat, best($view, 4));
    $decisions++;
}
is_deeply [ $decisions > 10, @differing ], [1], 'every level plays the same from a view that has been through JSON';

my @objects =
    ($game->apply(0, {}), $games[1]->apply(1, { kind => 'discard', tile => 'dg' }), $games[0]->hand_of(3)->melds->[0]);
is_deeply [ map { $_->{code} // $_->{kind} // $_->{error} } @{ $json->decode($json->encode(\@objects)) } ],
    [ 'bad_move', 0, 'kong' ], 'results and refusals encode too';
dies_with(sub { Game::Mahjong::Rules->new(seed => 's', prevailing => 'S') }, 'option of the duplicate table');

my $folder   = File::Temp->newdir;
my @requests = ({ new => 's' }, { seat => 0, move => { kind => 'discard', tile => 'dw' } }, { seat => 1, since => 3 });
my @answers =
    map { $json->decode(run($json->encode($_), $^X, 'examples/json-table.pl', "$folder/game.json")->{out}) } @requests;
is_deeply [ $answers[1]{outcome}, $answers[2]{events}[0]{n}, $answers[2]{view}{pools}[0] ], [ { error => 0 }, 3, [34] ],
    'the example table keeps its game between requests';

my $whole = Game::Mahjong::Search::view_of(Game::Mahjong::Rules->new(seed => 's'), 0);
for my $case (
    [ legal    => ['x'], q{an item of legal must be a move, with its kind and any tile, not 'x'} ],
    [ legal    => [ { kind => 'chow', tiles => [1] } ], 'the tiles of a chow must be the two held' ],
    [ discards => [ [5], [], [], [] ],                  'an item of discards must be a hash reference, not 5' ],
    )
{
    dies_with(sub { Game::Mahjong::Search::best({ %{$whole}, @{$case}[ 0, 1 ] }, 2) }, $case->[2]);
}

done_testing;
