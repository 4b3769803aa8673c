package Game::Mahjong::Result;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(settle places needs winner finished BASE SEATS HANDS ROUNDS);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Result - who pays what, and who has won

=head1 SYNOPSIS

    use Game::Mahjong::Result qw(:all);

    settle(winner => 1, by => 'discard', from => 2, points => 9);    # => [-8, 33, -17, -8]

=head1 DESCRIPTION

This module does the arithmetic after a hand has been scored. It turns a win into each seat's gain or loss, ranks the
players by their totals, and says what a player needs from the last hand.

=head1 FUNCTIONS

=head2 settle

    settle(winner => 0, by => 'self', points => 10);    # => [54, -18, -18, -18]
    settle(by => 'exhausted');                          # => [0, 0, 0, 0]

Returns a reference to four changes that sum to zero. Each loser pays C<BASE>. The seat C<from> which the tile was
taken (C<by> C<discard> or C<rob>) also pays the points; on a self-draw all three do.

=head2 places, winner

    places([ 30, 0, 30, -60 ]);    # => [1, 3, 1, 4]
    winner([ 30, 0, 30, -60 ]);    # => undef

Each seat's place, where a tie shares one and skips the next; and the seat that is first alone.

=head2 needs

    needs([ 0, 60, -20, -40 ], 0);    # => { player => 1, gap => 60, from_them => 15, from_others => 29, self => 8 }

Says what a player needs from the last hand. It returns a hash reference for each rival who is not behind that player,
in order of play. Each has the fewest points with which one win passes that rival: on the rival's own discard, on
another player's, and self-drawn. No figure is under 8.

=head2 finished

    finished(16);    # => 1

Whether this many hands make a game.

=head2 BASE, SEATS, HANDS, ROUNDS

    [ BASE, SEATS, HANDS, ROUNDS ];    # => [8, 4, 16, 4]

=cut
