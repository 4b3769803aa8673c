package Game::Mahjong::Meld;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Meld - a chow, pung or kong

=head1 SYNOPSIS

    use Game::Mahjong::Meld;

    my $pung = Game::Mahjong::Meld->new(kind => 'pung', tiles => [9, 9, 9], claimed_tile => 9, claimed_from => 2);
    $pung->promote->to_notation;    # => 'kong(9999m)'

=head1 DESCRIPTION

A I<meld> is a set of tiles that a player has laid on the table. A I<chow> is a run of three in one suit, a I<pung> is
three of a kind, and a I<kong> is four of a kind. A L<Game::Mahjong::Hand> holds up to four melds.

=head1 METHODS

A meld never changes. Predicates return 1 or 0.

=head2 new

    my $chow = Game::Mahjong::Meld->new(kind => 'chow', tiles => [12, 10, 11]);

Takes C<kind> (C<chow>, C<pung> or C<kong>) and C<tiles>, and optionally C<concealed>, C<claimed_tile>,
C<claimed_from> (a seat, 0 to 3) and C<promoted>. Dies if the tiles do not make that set, or if the rest cannot be
true of it: a seat without a claimed tile, a claimed tile outside the set, a concealed meld that was claimed, or a
promoted meld that is not an exposed kong.

=head2 kind, tiles, concealed, claimed_from, claimed_tile, promoted

    $chow->tiles;           # => [10, 11, 12]
    $pung->claimed_from;    # => 2

Return the fields. C<tiles> is a sorted copy.

=head2 is_chow, is_pung, is_kong, is_exposed

    $pung->promote->is_pung;    # => 1

A kong is a pung too.

=head2 size, counts_as

    $pung->promote->size;         # => 4
    $pung->promote->counts_as;    # => 3

The tiles in it, and the three that it counts for in a hand's total.

=head2 tile, suit, rank

    [ $chow->tile, $chow->suit, $chow->rank ];    # => [10, 'p', 1]

The lowest tile, with its suit letter and rank. Honours have neither.

=head2 is_honour, has_terminal, is_outside

    $chow->is_outside;    # => 1

Whether it is of honours, holds a one or a nine, or does either.

=head2 promote

    $pung->promote->promoted;    # => 1

Returns a new kong. Dies unless the meld is an exposed pung.

=head2 equals

    $pung->equals(Game::Mahjong::Meld->new(kind => 'pung', tiles => [9, 9, 9]));    # => 1

Compares kind, tiles and concealment. Anything that is not a meld gives 0.

=head2 to_hash, TO_JSON, to_notation

    $chow->to_hash->{kind};                      # => 'chow'
    $chow->to_notation(dialect => 'bracket');    # => '[123p]'

The fields as L</new> takes them, and the meld as text.

=cut
