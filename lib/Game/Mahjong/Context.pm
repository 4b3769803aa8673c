package Game::Mahjong::Context;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Context - what is known beyond a hand's tiles, checked once

=head1 SYNOPSIS

    use Game::Mahjong;

    my $context = Game::Mahjong::Context->new(by => 'self', prevailing => 'E', seat => 'S');
    my $hand    = Game::Mahjong::Hand->from_notation('123m 456p 789s 234m 55p');
    Game::Mahjong::Score::points($hand, 14, $context);    # => 15

=head1 DESCRIPTION

The same tiles can be worth more or less, depending on the winds, on how the hand was won and on what else is on the
table. Those facts are the hand's I<context>.

L<Game::Mahjong::Score>, L<Game::Mahjong::Plan> and L<Game::Mahjong::Advice> take a context as a hash reference, or as
one of these objects. The object cannot change, and is not read again at each call, so it is the quicker in a loop.
C<discards> of L<Game::Mahjong::Shanten> takes one in place of its options.

The keys are the settings of the L<mahjong> command. Each function uses those that concern it. A key that is not listed
here dies, and so do two that contradict each other, such as C<last_of_wall> with a C<wall> of 50.

=head1 KEYS

=head2 For all

=for comment Not code.

    prevailing     0 to 3, or E S W N
    seat           the same
    rules          wmo (the default) or botzone
    by             self, discard or rob
    seen           the tiles in pools and in other seats' melds, without the winning tile
    win            the winning tile, which a hand of 13 then takes as its 14th
    dialect        how the hand and these tiles are spelt; see Game::Mahjong::Notation

C<round> is another name for C<prevailing>. A tile is a kind, a code such as C<p5>, or notation such as C<5p>. Several
tiles are a reference to a list of those, or notation, which is read with the suit letters of the hand.

=head2 For scoring and advice

In a score, what is left out earns no fan.

=for comment Not code.

    last_of_wall   true if the wall had run out, which a wall of 0 also says
    last_tile      true if the other three copies were in plain sight; seen and the hand's own melds imply it
    replacement    kong or flower, if the winning tile came from the back of the wall
    flowers        0 to 8; by default the hand's own
    waits          a reference to the kinds waited on; by default worked out from the tiles
    winning        ignored

=head2 For plans and advice

=for comment Not code.

    minimum        the points to reach, up to 1000; 8 by default
    targets        how many targets to list; 5 by default, and 0 is quickest

=head2 For advice

=for comment Not code.

    offer          a discard to claim or pass; to a score it is the winning tile
    from           whose it is: left (the default), across or right. Scoring ignores it
    left, across, right
                   what that seat shows: its discards, oldest first, and in notation its melds
    mine           your own discards
    turn, wall     your discards so far, and the tiles left
    why            a move to compare with the best: a tile, or pass, chow, pung or kong
    totals         the scores so far: yours, and then those of right, across and left
    aim            points (the default), or place if this is the last hand; place needs totals
    effort         quick (the default), or deep for advice that looks three turns ahead
    hand_no        which hand of the game this is, as 3, or as 3/4 in a game of four hands
    barred         the seats that have called a false win, and cannot win this hand

By default C<turn> and C<wall> follow from what is given, and with nothing given it is turn 6. The tiles of these lists
count as C<seen> everywhere. A discard that was claimed is in a meld now, so leave it out, or mark it as in C<5m*>. A
list may have bonus tiles, and a rival's face-down kong is C<ckong(?)>.

=head2 For a whole position

A line that L<Game::Mahjong::Rules/line_for> or a review prints has these too, where the rest does not imply them.

=for comment Not code.

    came           claim if the turn came by a chow or pung, or deal if the hand is as it was dealt
    walls          the tiles left in each seat's own wall at the duplicate table, in the order of totals
    turns          how many discards each seat has made, in the same order
    order          the wind of the seat that made each listed discard, oldest first

=head1 METHODS

=head2 new

Takes those keys and their values, and dies on a wrong one.

=head2 TO_JSON

    $context->TO_JSON->{by};    # => 'self'

A hash of every key, which C<new> takes back.

=cut
