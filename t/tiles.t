#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong::Tiles qw(:all);
use Test::More;
use TestKit qw(dies_with);

my @codes = ((map { ("${_}1" .. "${_}9") } qw(m p s)), qw(we ws ww wn dr dg dw f1 f2 f3 f4 t1 t2 t3 t4));

# Written from the rules, in the order of the flag bits.
my @predicates = (
    [ is_suit       => qr/^[mps]/ ],
    [ is_honour     => qr/^[wd]/ ],
    [ is_wind       => qr/^w/ ],
    [ is_dragon     => qr/^d/ ],
    [ is_terminal   => qr/^[mps][19]/ ],
    [ is_simple     => qr/^[mps][2-8]/ ],
    [ is_bonus      => qr/^[ft]/ ],
    [ is_flower     => qr/^f/ ],
    [ is_season     => qr/^t/ ],
    [ is_green      => qr/^(?:s[23468]|dg)/ ],
    [ is_reversible => qr/^(?:p[1234589]|s[245689]|dw)/ ],
);

for my $kind (1 .. 42) {
    my $code = $codes[ $kind - 1 ];
    my ($suit, $rank) = $code =~ /^([mps])(\d)/;
    my @bits = map { $code =~ $_->[1] ? 1 : 0 } @predicates;
    is_deeply [ code_of($kind), id_of($code), suit_of($kind), rank_of($kind), next_in_suit($kind) ],
        [ $code, $kind, $suit, $rank, $rank && $rank < 9 ? $kind + 1 : undef ], "$code has its place";
    is_deeply [ map { __PACKAGE__->can($_->[0])->($kind) } @predicates ], \@bits, "$code has its properties";
    is flags_of($kind), oct('0b' . join q{}, reverse @bits), "$code has its flags";
    is_deeply [ wind_index($kind), dragon_index($kind), bonus_index($kind) ],
        [ $bits[2] ? $kind - 28 : undef, $bits[3] ? $kind - 32 : undef, $bits[6] ? ($kind - 35) % 4 : undef ],
        "$code has its index";
}

is_deeply [ set() ], [ (map { ($_) x PER_KIND } kinds()), 35 .. 42 ], 'the set is in table order';
is_deeply [ KINDS, BONUS, PATTERNS, TILES ],
    [ scalar(kinds()), scalar(grep { is_bonus($_) } set()), scalar(patterns()), scalar(set()) ],
    'the constants agree with the table and the set';
is prototype('Game::Mahjong::Tiles::KINDS'), q{}, 'a constant is a constant sub';
is_deeply [ map { name_of($_) } 10, 31, 34, 38, 42 ],
    [ 'one of dots', 'north wind', 'white dragon', 'chrysanthemum', 'winter' ], 'kinds have English names';
is_deeply [ map { ord glyph_of($_) } 1, 10, 19, 32, 35 ], [ 0x1F007, 0x1F019, 0x1F010, 0x1F004, 0x1F022 ],
    'Unicode puts bamboo before dots';

is code_of($_), 'm5', 'five is five however it is held' for 5, '5', 5.0, 2.5 * 2;
'tile 19' =~ /(\d+)/ and is code_of($1), 's1', 'a capture is a number too';
for my $wrong (0, 43, -1, 1.5, 'x', '5x', q{}, 9**9**9 / 9**9**9, 2**32 + 5, [], undef, "5\0") {
    dies_with(sub { $_->($wrong) }, 'a kind must be') for \&code_of, \&is_green, \&name_of;
}
dies_with(sub { id_of('zz') },    q{there is no tile 'zz'});
dies_with(sub { id_of("m1\0") },  q{there is no tile 'm1\x{0}'});
dies_with(sub { suit_name('x') }, q{there is no suit 'x'});
dies_with(sub { code_of(1, 2) },  'too many arguments');

done_testing;
