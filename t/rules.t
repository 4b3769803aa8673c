#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Storable qw(dclone);
use Test::More;
use TestKit qw(dies_with);

my @hands = ('5p 1199m 19p 19s ESWN R', '123456789s 46p GG', '55p 2468m 28p 2468s B', 'ckong(3333m) 456789m 67p BB');
my $game  = Game::Mahjong::Rules->new(position => { hands => \@hands, wall => [qw(we ws)] });
my $saved = $game->to_json;

my @cycle = ({ kind => 'discard' });
$cycle[0]{tile} = \@cycle;
for my $move (
    undef, 'wind', [], {},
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

my %melded = (position =>
        { hands => [ Game::Mahjong::Hand->from_notation('5555m 123p 456s 789s E')->remove(5), @hands[ 1 .. 3 ] ] });
$melded{position}{hands}[0]->claim_pung(5, 2);
$melded{position}{hands}[0]->promote_kong(5);
$melded{position}{hands}[0]->add(28);
$melded{position}{hands}[3] = 'ckong(3333m) 46789m 167p BB';
$game = Game::Mahjong::Rules->new(%melded);

sub all_readers {
    my ($rules) = @_;
    my @by_seat = map {
        [ (map { $_->to_hash } @{ $rules->hand_of($_)->melds }), $rules->legal($_), $rules->events_for($_) ]
    } 0 .. 3;
    return [
        @by_seat,
        map { [ $rules->$_ ] } qw(to_string to_json window pools drawn totals phase turn table last_draw_emptied)
    ];
}
is $game->hand_of(0)->melds->[0]->claimed_from, 2, 'a position keeps the story of its melds';
is_deeply all_readers($_), all_readers($game), 'and so does a copy'
    for dclone($game), Game::Mahjong::Rules->from_json($game->to_json);

for my $seeds ([ ~0, ~0 - 1 ], [ 0.1 + 0.2, 1e21, 1e-7 ]) {
    my @orders = map { Game::Mahjong::Rules->new(seed => $_)->to_string } @{$seeds};
    is_deeply \@orders, [ map { Game::Mahjong::Rules->new(seed => "$_")->to_string } @{$seeds} ],
        'a number is the seed that Perl prints';
    isnt $orders[0], $orders[1], 'and another number is another seed';
}

done_testing;
