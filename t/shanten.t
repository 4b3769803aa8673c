#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong::Decompose qw(:all);
use Game::Mahjong::Shanten   qw(:all);
use Test::More;
use TestKit qw(dies_with);

is shanten(q{}),                    13, 'an empty hand lacks 14 tiles';
is shanten('1111m 2222p 3333s EE'), -1, 'four alike are two pairs';
is shanten('19m 19p 19s ESWNRGB'),  0,  'thirteen orphans waits on any of them';
is shanten('147m 258p 369s ESWNR'), -1, 'knitted singles are complete';
is_deeply [ ukeire('1m pung(111m) 234567p 789s') ], [], 'a kind that the hand has all of is not accepted';
is_deeply [ ukeire('123m 567p 34678s 99s E') ],     [], 'a hand of 14 accepts nothing';
is_deeply [ map { $_->{tile} } (discards('123m 567p 34678s 99s E'))[ 0 .. 1 ] ], [ 28, 22 ],
    'the best discard is first';
dies_with(sub { shanten('123456789m 123456p') },                           'has 15 tiles');
dies_with(sub { discards('123m') },                                        'must have 14');
dies_with(sub { discards('123m 567p 34678s 99s E', seen => [ (1) x 4 ]) }, 'more than four of m1');
dies_with(sub { after_discard('123m', 9) },                                'no m9');
dies_with(sub { waits('123m') },                                           'must have 13');
dies_with(sub { decompose('1133m 5577p 2244s EE', 9) },                    'not among the concealed');

is_deeply [ decompose('123m') ], [], 'an incomplete hand has no split';
is_deeply [ decompose('1111m 5577p 2244s EE') ],
    [
    {
        form      => 'seven_pairs',
        pair      => undef,
        singles   => [ 1, 1, 14, 16, 20, 22, 28 ],
        sets      => [],
        placement => { in => undef, index => undef, wait => undef }
    }
    ],
    'seven pairs lists each pair';
my ($knitted) = decompose('147m 258p 369s EE ckong(RRRR)', 14);
is_deeply [ map { "$_->{kind} $_->{concealed} $_->{melded}" } @{ $knitted->{sets} } ],
    [ ('knit 1 0') x 3, 'kong 1 1' ], 'melds follow the concealed sets';
is_deeply $knitted->{placement}, { in => 'set', index => 1, wait => 'knit' }, 'the index points into the sets';

done_testing;
