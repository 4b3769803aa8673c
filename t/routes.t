#!perl

# A seat's routes, its rivals', the danger that is told, and folding.

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Advice;

use Game::Mahjong::Ask    qw(ask);
use List::Util            qw(min sum);
use Test::More;
use TestKit qw(mahjong_json mahjong_ok);

sub advice {
    my @arguments = @_;
    return Game::Mahjong::Advice::explain(@arguments);
}

sub codes {
    my @kinds = @_;
    return join ' ', map { Game::Mahjong::Tiles::code_of($_) } @kinds;
}

my $early  = '12m 34p 78s EE RR 5m 9p 1s G';
my $advice = advice($early, { turn => 1, why => '1m' });
my $first  = $advice->{routes}[0];
is $first->{fan}, 'all_types', 'the first route is the likeliest, and not the nearest hand';
is_deeply [ sort keys %{$first} ], [qw(calls core distance fan share spare target)], 'each has its keys';
ok sum(map { $_->{share} } @{ $advice->{routes} }) <= 1.001, 'the shares are parts of one';
is scalar @{ $first->{target}{needs} }, $first->{distance} + 1, 'the distance is that of its target';
is scalar @{ $first->{spare} },         $first->{distance},     'and each tile but the last takes the place of a spare one';
ok((grep { $_->{kind} eq 'pung' } @{ $first->{calls} }), 'it names the claims that it wants');
like $advice->{sentence}, qr/heading for All Types/, 'the sentence follows it';
is_deeply [ map { codes($_->{move}{tile}) } grep { $_->{routes} } @{ $advice->{options} } ], ['m1'],
    'the move that is asked about has routes too';
like mahjong_ok("$early ; turn=1"), qr/^ +All Types +\d+% /m, 'the command prints a line for each';
like ask(advise => "$early ; turn=1", lang => 'zh')->{text}, qr/做五门齐/, 'in Chinese too';
is mahjong_json("$early ; turn=1")->{routes}[0]{fan}, 'all_types', 'and they are in its JSON';

like advice('123m 456p 78s 55s 24m 9p N', { why => '7s' })->{sentence}, qr/7s (?:gives up|sets back) Mixed Straight/,
    'a comparison says which route a discard harms';
like advice('112356m 45p 245668s', { why => '5s' })->{sentence}, qr/5s sets back your other route, Mixed Triple Chow/,
    'and whether that is not the first';

my $quiet = '123m 345s 67p 11p 29s 88m';
my $chows = advice($quiet, { turn => 9, left => 'chow(345m),chow(345p),pung(999p)' });
my ($rival) = grep { $_->{side} eq 'left' } @{ $chows->{threats} };
is_deeply [ $rival->{routes}[0]{fan}, codes(@{ $rival->{routes}[0]{wants} }) ], [ 'mixed_triple_chow', 's3 s4 s5' ],
    'two chows point to the third';
like $chows->{warnings}[0], qr/^Beware of left.*Mixed Triple Chow.*345s/, 'and are warned of';
like mahjong_ok("$quiet ; turn=9 left=pung(EEE),pung(SSS),pung(WWW)"), qr/\A! Beware of left.*Big Three Winds/,
    'a warning comes first, whether or not the hand holds the fourth wind';
is_deeply advice($quiet, { turn => 2 })->{warnings}, [], 'a quiet table has none';

like mahjong_json('345678m 346p 34588s ; right=chow(123p),chow(789p),pung(999p) turn=11')->{sentence},
    qr/6p is \d+% dangerous, because right may want any dot.*still worth throwing/, 'danger is told with its reason';

my $hopeless = mahjong_json(
    '2468m 1357p 2468s E N ; turn=10 right=1m,9m,2s,5s,7m,4s,6m,8s,3m,pung(222p),chow(678p),pung(RRR)')->{options};
ok $hopeless->[0]{danger} < 0.05 + min(map { $_->{danger} } @{$hopeless}), 'a hand that cannot win takes no needless risk';

done_testing;
