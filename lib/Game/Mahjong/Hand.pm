package Game::Mahjong::Hand;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';
use Exporter qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(FULL);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Hand - one player's tiles

=head1 SYNOPSIS

    use Game::Mahjong::Hand;

    my $hand = Game::Mahjong::Hand->from_notation('123m 567p 34678s 99s');
    $hand->waits;                             # => [20, 23]
    $hand->add(28)->remove(1)->to_notation;   # => '23m 567p 3467899s E'

=head1 DESCRIPTION

A hand object holds one player's tiles, and lets you add, remove and claim them as a game goes on. The modules for
analysis, scoring and advice all take one.

A hand has concealed tiles, up to four melds, and flowers. It never holds a fifth tile of a kind, melds included.
A method that dies leaves the hand as it was. References that come back are copies.

=head1 METHODS

=head2 new, from_tiles, from_notation, clone

    Game::Mahjong::Hand->new->size;                                            # => 0
    Game::Mahjong::Hand->from_tiles([2, 1, 35])->to_notation;                  # => '12m F1'
    Game::Mahjong::Hand->from_notation('W1', dialect => 'botzone')->tiles;     # => 1
    $hand = Game::Mahjong::Hand->from_notation('2345m 111p 9999s EE')->clone;

Return a new hand. Bonus tiles become its flowers.

=head2 to_notation, TO_JSON, to_svg

    $hand->to_notation(dialect => 'mpsz');     # => '2345m111p9999s11z'
    substr $hand->to_svg(win => 2), 0, 4;      # => '<svg'

The hand as canonical text, which is also its form in JSON, and as a self-contained picture. C<win> is a concealed tile to set apart and mark.

=head2 add, remove, add_flower

    $hand->add(5)->remove(5)->add_flower(35)->flowers;    # => [35]

Return the hand. They die on a fifth copy, a tile that is not held, a bonus tile in C<add>, any other tile in
C<add_flower>, or the same flower twice.

=head2 count, holds_pair, holds_pung_of, holds_kong_of

    $hand->count(10);            # => 3
    $hand->holds_pair(10);       # => 1
    $hand->holds_kong_of(10);    # => 0

How many concealed copies of a kind there are, and whether that is at least two, three or four.

=head2 size, meld_count, total, expects, FULL

    [ $hand->size, $hand->meld_count, $hand->total, $hand->expects ];    # => [13, 0, 13, 13]

C<size> is the concealed tiles, and C<total> adds three for each meld. C<expects> is the size between turns:
the constant C<FULL> (13), less three for each meld.

=head2 tiles, kinds, counts

    ($hand->tiles)[ 4 .. 6 ];    # => 10, 10, 10
    $hand->kinds;                # => 2, 3, 4, 5, 10, 27, 28
    $hand->counts->[27];         # => 4

The concealed tiles as sorted lists, with and without repeats, and as a reference to 35 counts indexed by kind.

=head2 waits

    Game::Mahjong::Hand->from_notation('123456789m 111p E')->waits;    # => [28]

A reference to the kinds that complete the hand, or undef unless its total is 13.

=head2 chow_shapes

    $hand->chow_shapes(4);    # => [2, 3], [3, 5]

The pairs of concealed tiles that make a chow with the kind, lowest chow first.

=head2 claim_chow, claim_pung, claim_kong

    $hand->claim_chow(4, 2, 3, 0)->to_notation;     # => 'chow(234m)'
    $hand->clone->claim_kong(10, 2)->to_notation;   # => 'kong(1111p)'
    $hand->claim_pung(10, 2)->claimed_from;         # => 2

Meld a discard with concealed tiles, and return the L<Game::Mahjong::Meld>. The arguments are the discard, for a
chow the two tiles held, and the seat that threw it. They die if the tiles are not held.

=head2 concealed_kong, promote_kong

    $hand->concealed_kong(27)->to_notation;    # => 'ckong(9999s)'
    $hand->promote_kong(10)->to_notation;      # => 'kong(1111p)'

Meld four concealed copies, or add a concealed tile to the exposed pung of its kind, and return the meld.

=head2 melds, concealed_kongs, flowers

    scalar @{ $hand->melds };             # => 3
    $hand->concealed_kongs->[0]->tile;    # => 27

Array references: the melds in the order made, those that are concealed kongs, and the bonus kinds.

=head2 is_concealed, exposed_pung_of

    $hand->is_concealed;           # => 0
    $hand->exposed_pung_of(10);    # => undef

Whether no meld is exposed; and the exposed pung of a kind (not a kong), or undef.

=cut
