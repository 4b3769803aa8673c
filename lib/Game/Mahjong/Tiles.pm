package Game::Mahjong::Tiles;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK = qw(
    set kinds patterns code_of id_of suit_of rank_of wind_index dragon_index bonus_index flags_of name_of
    chinese_name_of glyph_of suit_name next_in_suit is_suit is_honour is_wind is_dragon is_terminal is_simple
    is_bonus is_flower is_season is_green is_reversible KINDS BONUS PATTERNS PER_KIND TILES
);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Tiles - the 42 kinds of tile, and the set of 144

=head1 SYNOPSIS

    use Game::Mahjong::Tiles qw(:all);

    my $kind = id_of('dg');    # => 33
    name_of($kind);            # => 'green dragon'
    is_green($kind);           # => 1
    code_of(19);               # => 's1'

=head1 DESCRIPTION

A mahjong set has three suits numbered from 1 to 9, four winds and three dragons, with four copies of each. Eight flowers
and seasons bring it to 144 tiles. This module gives their names and properties, and every other module builds on it.

A tile is named by its I<kind>, a whole number from 1 to 42. Copies of a kind are not told apart. The numbers
never change:

=for comment Not code.

    1-9     m1-m9          characters      28-31   we ws ww wn    winds
    10-18   p1-p9          dots            32-34   dr dg dw       red, green, white dragons
    19-27   s1-s9          bamboo          35-42   f1-f4 t1-t4    flowers, seasons

C<5>, C<"5"> and C<5.0> are the same kind. Anything that is not a kind dies, in every function that takes one.
Import functions by name or with C<:all>; nothing is exported by default.

A plain call of one of the C<is_*> functions, C<rank_of>, C<suit_of>, C<flags_of>, C<code_of>, C<next_in_suit> or the three
C<*_index> functions is compiled to a single op, which costs about as much as looking in an array. A call is plain if it
names the function, has no C<&>, and has one scalar as its argument. Any other call gives the same result as an ordinary sub.

=head1 FUNCTIONS

=head2 set, kinds, patterns

    scalar(set());     # => 144
    (kinds())[-1];     # => 34
    (patterns())[-1];  # => 42

Lists in table order: every tile of a set (1, 1, 1, 1, 2, ...), the kinds that hands are built from, and all kinds.

=head2 code_of, id_of

    code_of(28);    # => 'we'
    id_of('we');    # => 28

Convert between a kind and its two-letter code. C<id_of> dies if the code names no kind.

=head2 name_of, chinese_name_of, glyph_of

    name_of(5);            # => 'five of characters'
    chinese_name_of(5);    # => '五万'
    glyph_of(5);           # => "\x{1F00B}"

The English name, the name in simplified Chinese, and the Unicode tile, as Perl characters.

=head2 suit_of, rank_of

    suit_of(14);    # => 'p'
    rank_of(14);    # => 5
    rank_of(28);    # => undef

The suit letter (C<m>, C<p> or C<s>) and the rank of a suit tile. Honours and bonus tiles give undef.

=head2 suit_name

    suit_name('p');    # => 'dots'

Returns C<characters>, C<dots> or C<bamboo>. Dies on another letter.

=head2 wind_index, dragon_index, bonus_index

    wind_index(id_of('wn'));     # => 3
    dragon_index(id_of('dr'));   # => 0
    bonus_index(id_of('t2'));    # => 1

The place, from 0, among the winds, the dragons, or the flowers or seasons. Other kinds give undef.

=head2 next_in_suit

    next_in_suit(8);    # => 9
    next_in_suit(9);    # => undef

The kind one rank higher. A nine, an honour and a bonus tile have none.

=head2 is_suit, is_honour, is_wind, is_dragon, is_terminal, is_simple, is_bonus, is_flower, is_season

    is_terminal(id_of('p9'));    # => 1
    is_simple(id_of('we'));      # => 0

Return 1 or 0. Terminals are the suits' ones and nines, and simples their other ranks.

=head2 is_green, is_reversible

    join ' ', map { code_of($_) } grep { is_green($_) } kinds();    # => 's2 s3 s4 s6 s8 dg'
    scalar grep { is_reversible($_) } kinds();                      # => 14

Whether the kind may be in a hand of All Green, or of Reversible Tiles (C<1234589p 245689s> and the white dragon).

=head2 flags_of

    flags_of(id_of('m1'));    # => 0x11

The predicates as one word, in the bits that the header calls C<MJ_F_*>.

=head2 KINDS, BONUS, PATTERNS, PER_KIND, TILES

    [ KINDS, BONUS, PATTERNS, PER_KIND, TILES ];    # => [34, 8, 42, 4, 144]

Constants: the playing kinds, the bonus kinds, both together, the copies of a playing kind, and the size of a set.

=head1 THE C ABI

Another XS module can read the same table. C<< ExtUtils::Depends->new('Other', 'Game::Mahjong') >> finds the
installed F<mahjong_abi.h>, which documents C<struct mj_abi>. Load this module first, then call C<mj_abi_table()>.
Where the linker cannot see that symbol, take the address from Perl:

    Game::Mahjong::Tiles::_abi_ptr() > 0;    # => 1
    Game::Mahjong::Tiles::_abi_version();    # => 1
    Game::Mahjong::Tiles::_abi_kinds();      # => 42

=cut
