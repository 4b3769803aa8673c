#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Test::More;
use TestKit qw(dies_with mahjong run);

my @hands = ('5p 1199m 19p 19s ESWN R', '123456789s 46p GG', '55p 2468m 28p 2468s B', 'ckong(3333m) 456789m 67p BB');
my $game  = Game::Mahjong::Rules->new(position => { hands => \@hands, wall => [qw(we ws)] });
my $saved = $game->to_json;

my @cycle = ({ kind => 'discard' });
$cycle[0]{tile} = \@cycle;
for my $move (
    undef, 'win', [], {},
    { kind => 'dance' },
    { kind => 'discard' },
    { kind => 'discard', tile  => 43 },
    { kind => 'chow',    tiles => [1] },
    { kind => 'chow',    tiles => [ (1) x 200_000 ] },
    $cycle[0], sub { 1 }
    )
{
    is $game->apply(0, $move)->code, 'bad_move', 'a malformed move is returned';
}
@cycle = ();
is $game->apply($_, { kind => 'win' })->code, 'bad_move', 'so is a malformed seat' for undef, 4, -1, 0.5, 'x', [];
is_deeply $game->apply(0, { kind => 'discard', tile => 2 })->legal, [ $game->legal(0) ],
    'an error lists the legal moves';
is $game->to_json, $saved, 'a refused move changes nothing';

$game->apply(0, { kind => 'discard', tile => 14 });
is_deeply $game->window,
    { kind => 'claim', tile => 14, from => 0, may => { 1 => [qw(win chow)], 2 => ['pung'] }, answers => {} },
    'a discard opens a window';
my $view = Game::Mahjong::Search::view_of($game, 2);
is_deeply [ $view->{window}{may}, $view->{melds}[3][0]{tiles}, $view->{visible}[3] ], [ { 2 => ['pung'] }, [], 0 ],
    'a view keeps the secrets of other seats';
$game->apply(@{$_}) for [ 1, { kind => 'chow', tiles => [ 15, 13 ] } ], [ 2, { kind => 'pass' } ];
is_deeply [ $game->take_outcomes ],
    [
    { actor => 0,     kind => 'discard', tile  => 14 },
    { actor => 1,     kind => 'chow',    tiles => [ 13, 15 ] },
    { actor => 2,     kind => 'pass' },
    { actor => 'sys', kind => 'claimed', seat => 1, meld => 'chow', tiles => [ 13, 14, 15 ], tile => 14, from => 0 }
    ],
    'events tell what happened';
is $game->apply(1, { kind => 'win' })->code, 'not_a_win', 'a chow cannot be followed by a win';

dies_with(sub { Game::Mahjong::Rules->new }, 'the seed must be');
dies_with(sub { Game::Mahjong::Rules->new(position => { hands => [ ('123m') x 4 ] }) }, 'seat 0 has 3 tiles');
dies_with(sub { Game::Mahjong::Rules->new(position => { hands => \@hands, wall => [ 'p5', 'p5' ] }) },
    'more than four of p5');
dies_with(sub { Game::Mahjong::Error->throw('nope') }, q{no error code 'nope'});

$game = Game::Mahjong::Rules->new(seed => 'bots', hand_no => 16);
my ($bot, $agreed) = (Game::Mahjong::Bot->new(level => 3), 1);
while (my ($seat) = $game->waiting_on) {
    my $move = $bot->choose($game, $seat);
    $agreed &&= eq_hash($move, Game::Mahjong::Search::best(Game::Mahjong::Search::view_of($game, $seat), 3));
    $game->apply($seat, $move);
}
ok $agreed, 'a bot needs nothing but the view';
is_deeply [ $game->status, ($game->take_outcomes)[-1]{kind}, $game->apply(0, { kind => 'pass' })->code ],
    [qw(finished game_end game_over)], 'the sixteenth hand ends the game';

is mahjong(qw(match --json --levels), '2,2,1,1', qw(--games 10 --jobs 1))->{out},
    mahjong(qw(match --json --levels), '2,2,1,1', qw(--games 10 --jobs 3))->{out}, 'a match is the same for any --jobs';
is mahjong(qw(match --levels), $_)->{status}, 2, "--levels $_ is bad usage" for '2,2', '4,2,2,2';
like run(q{}, $^X, 'examples/my-bot.pl')->{out}, qr/^Totals.*: -?\d+ /, 'the example bot plays a game';

done_testing;
