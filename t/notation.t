#!perl

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Game::Mahjong::Notation qw(parse parse_hand print_hand check);
use Test::More;
use TestKit qw(dies_with);

is_deeply [ parse(q{}) ],       [],             'the empty string has no tiles';
is_deeply [ parse('五饼 🀄 7z') ], [ 14, 32, 32 ], 'text is characters';
is print_hand({}), q{}, 'a missing key is an empty list';
is_deeply [ check('1m') ], [undef], 'good text gives one undef';
is check('东南 Q')->{column}, 4, 'columns count characters';
like check('1' x 5000)->{message}, qr/limit of 4096 bytes/, 'check does not die on long text';
is_deeply [ parse(q{ } x 4094 . '1m') ], [1], 'text at the limit is read';

my $hand = parse_hand('19m EB chow(234s) kong(RRRR) ckong(5555p) F1 T2');
for my $dialect (qw(native unicode chinese codes mpsz botzone bracket western pinyin)) {
    is_deeply parse_hand(print_hand($hand, dialect => $dialect), dialect => $dialect), $hand, "$dialect round-trips";
}

dies_with(sub { parse($_) },                                "'$_' is not a tile (column 1)") for qw(0m 5x F5 Q 12);
dies_with(sub { parse('W1') },                              q{use dialect 'botzone'});
dies_with(sub { parse('pung(111m)') },                      'a meld cannot stand');
dies_with(sub { parse(undef) },                             'must be a string, not undef');
dies_with(sub { parse("1m\0") },                            q{'\x{0}' is not a tile (column 3)});
dies_with(sub { parse('1m ' x 10_000) },                    'limit of 4096 bytes');
dies_with(sub { parse('1m', dialect => 'x') },              q{there is no dialect 'x'});
dies_with(sub { parse('1m', dialekt => 'mpsz') },           q{unknown key 'dialekt'});
dies_with(sub { parse('1m', 'dialect') },                   'pairs');
dies_with(sub { print_hand({ concealed => [ (1) x 5 ] }) }, 'more than four of m1');

done_testing;
