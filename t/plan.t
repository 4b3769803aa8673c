#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong::Plan qw(:all);
use Test::More import => [qw(!plan)];
use TestKit qw(dies_with mahjong mahjong_json);

my $hand = '123m 456p 78s NN pung(999p)';
is_deeply plan($hand, { seen => [ (27) x 3 ], targets => 0 }),
    { distance => 0, useful => [27], left => 1, targets => [] }, 'seen tiles are not left';
cmp_ok plan($hand, { seen => [ (27) x 4 ], minimum => 9 })->{distance}, '>', 0, 'a dead wait is no target';
is_deeply plan($hand, { minimum => 200 }), { distance => undef, useful => [], left => 0, targets => [] },
    'no target is an answer';
is plan('123m 567p 34678s 99s', { by => 'self', minimum => 6 })->{distance}, 0, 'a self-draw counts if it is asked for';
dies_with(sub { plan($hand, { seen => [ (31) x 3 ] }) }, 'more than four of wn');
dies_with(sub { plan('123m') },                          'must have 13');
dies_with(sub { discards($hand) },                       'must have 14');
dies_with(sub { plan($hand, { goal => 8 }) },            q{unknown key 'goal'});
dies_with(sub { plan($hand, { by => 'rob' }) },          'discard or self');

like mahjong('plan', "4m $hand")->{out}, qr/After discarding 4m:.*123m 456p 78\[9\]s NN +9s +9 +Mixed Straight/s,
    'the command marks what is needed';
is_deeply [ sort keys %{ mahjong_json('plan', $hand) } ], [qw(distance hand left targets useful)],
    '13 tiles have one plan';
is mahjong_json('plan', "4m $hand")->{discards}[0]{tile}, 'm4', '14 have one for each discard';

done_testing;
