#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Advice qw(advise);
use Game::Mahjong::Score  qw(points score);
use Test::More;
use TestKit qw(dies_with mahjong mahjong_json mahjong_ok);

for my $case (
    [ '123m 567p 345s 99s kong(2222p) ; replacement=kong by=self', 11 ],
    [ '123m 567p 34s 99s chow(678s) ; offer=5s last_of_wall',      11 ],
    [ '123m 567p 34s 99s chow(678s) ; offer=5s by=rob',            11 ],
    [ '123m 456m 78s 55s pung(RRR) ; offer=9s last_tile',          8 ],
    [ '123m 456m 78s 55s pung(RRR) ; win=9s last_tile',            8 ],
    [ '123m 456p 789s 234m 55p ; flowers=8 by=self',               23 ],
    [ '123m 456p 789s 234m 55p ; wall=0 by=self',                  23 ],
    [ '123m 456p 789s 234m 55p ; by=discard',                      13 ],
    [ '123C 456D 78B NN pung(999D) ; offer=9B',                    9 ],
    [ '123w 456b 78t NN pung(999b) ; offer=9t seen=1b',            9 ],
    [ '1234444678m456p1m|NE1000|',                                 8 ],
    )
{
    my ($line, $points) = @{$case};
    like mahjong_ok($line), qr/\AWin\b.* $points points/, "$line is advised to win";
    is mahjong_json('score', $line)->{points}, $points, 'for what it scores';
}
like mahjong_ok(qw(--offer 9B), '123C 456D 78B NN pung(999D)'), qr/\AWin/, q{an option is read in its hand's letters};
is((advise('123C 456D 78B NN pung(999D)', { offer => '9B' }))[0]{move}{kind}, 'win', 'and so is a context');
is(
    Game::Mahjong::Sheet->new(players => [qw(A B C D)])->win(qw(A self), '123m 456p 789s 234m 55p ; wall=0')
        ->totals->[0],
    93,
    'a sheet knows the last tile too'
);

my $ready = '123m 456m 78s 55s pung(RRR)';
for my $case (
    [ last_of_wall => 1,    wall         => 50 ],
    [ last_of_wall => 0,    wall         => 0 ],
    [ turn         => 20,   wall         => 70 ],
    [ turn         => 1,    last_of_wall => 1 ],
    [ offer        => '9s', win          => '6s' ],
    [ offer        => '9s', by           => 'self' ],
    )
{
    my %given = @{$case};
    my $line  = "$ready ; " . join q{ }, map { "$_=$given{$_}" } sort keys %given;
    my $both  = join q{}, map { "(?=.*\\b$_\\b)" } keys %given;
    like mahjong($_, $line)->{err},              qr/\A$both/, "$_ refuses $line, and names both" for qw(advise score);
    like eval { advise($ready, \%given) } // $@, qr/\A$both/, 'and so does Perl';
}
like mahjong('advise', "$ready ; offer=WN")->{err}, qr/offer must be one tile, not 'WN'/, 'two winds are no offer';

my $marked = '24m 345p 456s RR chow(567m) + 3m';
is points($marked, undef, { by => 'discard' }),             8, '+ names the winning tile';
is Game::Mahjong::Notation::parse_hand($marked)->{winning}, 3, 'and parse_hand returns it';
is Game::Mahjong::Notation::print_hand(Game::Mahjong::Notation::parse_hand($marked)), '234m 345p 456s RR chow(567m)',
    'in a hash that prints';

my $win = '123m 456p 789s 234m 55p';
is points($win, $_, { round => 'S', seen => [ $_, 'E' ] }), 11, "$_ is a tile" for 14, 'p5', '5p';
dies_with(sub { score($win, '55p') }, q{there is no tile '55p'});
my $game = Game::Mahjong::Rules->new(seed => 's');
my $tile = Game::Mahjong::Notation::print(($game->hand_of(0)->tiles)[0]);
ok !$game->apply(0, { kind => 'discard', tile => $tile })->error, 'a move takes notation too';

like mahjong_ok('advise', '123m 456p 789s 55s RR N ; turn=1 wall=89 across=G pung(999p) left=S'), qr/turn 1, 89 tiles/,
    q{a rival's meld may have taken a discard};
like mahjong_ok('advise', '123m 456p 78s NN pung(999p) ; mine=9s across=pung(999s)'), qr/\b9s\b.*no copy is left/,
    'a wait with no copy left is named';

done_testing;
