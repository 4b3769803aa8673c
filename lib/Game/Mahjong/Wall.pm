package Game::Mahjong::Wall;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';
use Exporter qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(order_for DEALT);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Wall - the tiles to be dealt and drawn

=head1 SYNOPSIS

    use Game::Mahjong::Wall qw(:all);

    my $wall = Game::Mahjong::Wall->new(seed => 'any bytes', hand => 1);
    my $deal = $wall->deal(0);
    $wall->remaining;    # => 91

=head1 DESCRIPTION

The I<wall> is the shuffled stock of tiles from which the players draw. Its order comes from a seed, and the same seed
gives the same order in every release. L<Game::Mahjong::Rules> makes its own walls, so you need this module only to deal
for yourself.

=head1 METHODS

=head2 new

    Game::Mahjong::Wall->new(tiles => [ 1, 2, 'we' ])->remaining;    # => 3

Shuffles the set by a C<seed> (1 byte to 1 MiB) and a C<hand> number (1 by default). Or takes C<tiles>, as kinds or
codes from the front, within the set's counts.

=head2 deal, DEALT

    [ map { scalar @{ $deal->{hands}{$_} } } 0 .. 3 ];    # => [14, 13, 13, 13]

Takes C<DEALT> (53) tiles from the front: three rounds of four from the dealer on, one each, and one more for the
dealer. Returns C<{hands, dealer}>, with each seat's tiles sorted. Dies the second time.

=head2 draw, replace, peek

    $wall->peek == $wall->draw;    # => 1

Take the front tile, or the back one; both die on an empty wall. C<peek> only looks at the front, and gives undef
there. There is no dead wall.

=head2 remaining, is_empty, drawn, replaced, dealt, seed, hand

    [ map { $wall->$_ } qw(remaining drawn replaced dealt) ];    # => [90, 1, 0, 1]

The tiles left; how many C<draw> and C<replace> have taken; whether the deal is made; and what the wall came from.

=head1 FUNCTIONS

=head2 order_for

    scalar(order_for('any bytes', 1));    # => 144

Lists 1 to 144 in the order of a seed and a hand: the wall is L<Game::Mahjong::Tiles/set> at those places. This
never changes between releases. It is a Fisher-Yates shuffle from the last place down, which takes 32-bit big-endian
words from the SHA-256 of the seed and C<hand:$hand:$counter>, and skips a word that would bias the choice.

=cut
