#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Advice qw(advise);
use Test::More;
use TestKit qw(dies_with mahjong mahjong_json mahjong_ok);

my $hand = '5678m 56p 67899s kong(9999p)';
like mahjong_ok($hand), qr/\AThrow 8m[.] You are ready for 9 points [(]Mixed Shifted Chows 6/,
    'the bare command leads with a discard that can win, and its reason';
like mahjong_ok($hand), qr/turn 6 \(assumed\).*estimates.*^  4p /ms, 'then says what it assumed, and the wait';
is mahjong_ok('advice', $hand), mahjong_ok($hand), 'and is advice';
cmp_ok scalar(split /\n/, mahjong_ok('358m 479p 13568s WNR')), '<=', 24, 'which fits one screen';

my ($bare, $analysed, $advised) = map { scalar mahjong_json(@{$_}, $hand) } [], ['analyse'], ['advise'];
is_deeply [ @{$bare}{ keys %{$analysed} } ], [ values %{$analysed} ], 'its JSON keeps every key of analyse';
is_deeply $bare->{options},                  $advised->{options},     'and adds the options';
is_deeply [ sort keys %{ $advised->{options}[0] } ],
    [qw(cost danger distance left move self_distance targets then useful value win)],
    'each with its keys';
is_deeply [ map { @{$_}{qw(win value danger)} } advise($hand) ],
    [ map { @{$_}{qw(win value danger)} } @{ $advised->{options} } ],
    'Perl gets the same figures';
for my $context ({}, { why => '5m' }, { effort => 'deep' }, { aim => 'place', totals => [ 0, 40, -20, -20 ] }) {
    is_deeply [ advise($hand, $context) ], Game::Mahjong::Advice::explain($hand, $context)->{options},
        "advise lists the options of explain, with (@{[ sort keys %{$context} ]})";
}

my %plan = map { $_->{tile} => $_ } Game::Mahjong::Plan::discards($hand, { prevailing => 'E', seat => 'E' });
is_deeply [ @{$_}{qw(distance useful left targets)} ],
    [ @{ $plan{ $_->{move}{tile} } }{qw(distance useful left targets)} ], q{beside the plan's own}
    for (advise($hand))[ 0, -1 ];

sub moves {
    my @arguments = @_;
    return [ sort map { $_->{move}{kind} } advise(@arguments) ];
}
is_deeply moves('12333m 456p 789s RR'), ['wait'], '13 tiles can only wait';
is_deeply moves('12333m 456p 78s RRN', { offer => '3m' }), [qw(chow kong pass pung)], 'an offer has every claim';
is_deeply moves('12333m 456p 78s RRN', { offer => 3, from => 'across' }), [qw(kong pass pung)],
    'but a chow only from the left';
like mahjong_ok('123m 456p 789s 234m 55p'), qr/\AWin: .* 15 points.*On a discard it makes 13/s,
    'a hand that wins is told so';
like mahjong_ok('chow(123m) chow(567m) pung(333p) chow(678s) 5p 9s'), qr/\AThrow \w+, and give up this hand[.] /,
    'one that only luck could bring to 8 is given up';
like mahjong_ok('chow(123m) chow(567m) pung(333p) chow(678s) 5p N ; wall=8 seen=NNN,555p'),
    qr/^Throw N, and give up this hand[.] No hand within reach has 8 points[.] .* safest/m,
'and one with no way to 8 gets the safest tile';

my ($calm, $threatened) = map {
    (grep { $_->{move}{tile} == 26 } advise('358m 479p 13568s WNR', $_))[0]{danger}
} { turn => 1 }, { turn => 9, left => '9m E 1p N 2p W 5m 3m chow(123s) chow(456s)' };
cmp_ok $threatened, '>', 10 * $calm, 'two chows of a straight make its third dangerous';
is_deeply [ @{ mahjong_json('advise', "$hand ; mine=E, S W left = 1m 2m") }{qw(turn assumed)} ], [ 3, ['wall'] ],
    'the turn follows from what is given';

for my $case (
    [ 'left=9p',           qr/in left, the table has more than four of p9 \(column 32\)/ ],
    [ 'across=chow(135s)', qr/in across, a chow is three consecutive.*\(column 32\)/ ],
    [ 'turn=3 offer=1s',   qr/13, with a tile on offer/ ],
    [ 'from=across',       qr/in from, no tile is on offer/ ],
    [ 'turn=40',           qr/in turn, there are more discards than the wall allows/ ],
    [ 'mine=E wall=99',    qr/in wall, at most \d+ tiles can be left.*\(column 39\)/ ],
    )
{
    like mahjong('advise', "$hand ; $case->[0]")->{err}, $case->[1], "$case->[0] is refused with its place";
}
dies_with(sub { advise($hand, { right => '9p' }) }, 'in right, the table has more than four of p9');
dies_with(sub { advise('123m') },                   'must have 13 or 14');

my $game = Game::Mahjong::Rules->new(seed => 'advice', table => 'duplicate');
is_deeply(
    Game::Mahjong::Bot->hint($game, 0),
    (advise(Game::Mahjong::Search::view_of($game, 0)))[0]{move},
    'the hint is the first option'
);

my $held      = '1234m 456p 78s NN pung(999p)';
my $explained = Game::Mahjong::Advice::explain($held, { why => 'N', totals => [ -40, 30, 20, -45 ] });
is_deeply [ @{$explained}{qw(stance versus)} ],
    [ 'attack', { move => { kind => 'discard', tile => 31 }, because => 'chance' } ],
    'explain compares the first option with the move that is asked about';
is_deeply [ map { [ @{$_}{qw(side gap from_them from_others self)} ] } @{ $explained->{needs} } ],
    [ [ 'right', 70, 20, 39, 10 ], [ 'across', 60, 15, 29, 8 ] ], 'and says what passes each rival who is ahead';
is + (split /\n/, mahjong_ok("$held ; why=N"))[0], $explained->{sentence},
    'its sentence is what the command prints first';
is scalar(() = mahjong_ok('--all', $held) =~ /^  throw /mg), 10, '--all shows every option';
like mahjong_ok("$held ; why=6p"), qr/^  throw 6p /m, 'and why adds its own';
my @for_place = map { $_->{table_points} } @{ mahjong_json("$held ; aim=place totals=-40, +30,20 , -45")->{options} };
is_deeply \@for_place, [ sort { $b <=> $a } @for_place ], 'aim=place sorts by table points';
my %refusal = (
    'why=9p'       => qr/not among your concealed tiles/,
    'why=pung'     => qr/no tile is on offer/,
    'why=because'  => qr/why must be a tile, or pass/,
    'aim=place'    => qr/needs the scores so far/,
    'totals=1,2,3' => qr/four whole numbers/,
);
like mahjong("$held ; $_")->{err}, $refusal{$_}, "$_ is refused with its cause" for sort keys %refusal;

done_testing;
