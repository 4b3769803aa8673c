package Game::Mahjong::Score;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);
use Game::Mahjong::Tally  ();

our $VERSION = '0.50';

our @EXPORT_OK   = qw(score points waits floor minimum_met MINIMUM);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Score - what a win is worth

=head1 SYNOPSIS

    use Game::Mahjong::Score qw(:all);

    my $tally = score('123m 456p 789s 234m 55p', 14, { by => 'self', prevailing => 'E', seat => 'S' });
    $tally->describe;    # => 'Mixed Straight (8), Fully Concealed Hand (4), All Chows (2), Closed Wait (1) = 15'

=head1 DESCRIPTION

This module scores a complete hand. It finds the I<fans>, which are the patterns that earn points, tries every way of
grouping the tiles, and keeps the best total. A hand needs 8 points to win, not counting its flowers.

=head1 FUNCTIONS

Each takes a L<Game::Mahjong::Hand> or native notation. Every way to read the hand is scored, and the highest total
stands.

=head2 score

    score('2288m 3377p 1166s NN', 31, { by => 'self', rules => 'botzone' })->points;    # => 25
    score('24m 345p 456s RR chow(567m) + 3m', undef, { by => 'discard' })->points;       # => 8
    score('2288m 3377p 1166s NW', 31);                                                   # => undef

Takes a hand of 14, its winning tile and a L<context|Game::Mahjong::Context>. The tile is a kind, a code or notation.
Returns a L<Game::Mahjong::Tally>, or undef if the hand is not complete. If the tile is 0 or undef, a C<+> in the
notation or the context's C<win> names it; with none of those, the hand was dealt complete and has no wait. Dies on
another size, or if the winning tile is not among the concealed ones.

=head2 points

    points('2288m 3377p 1166s NN', 31, { by => 'discard' });    # => 24
    points('2288m 3377p 1166s NW', 31);                         # => undef

The same total as a plain number, or undef. It is quickest with a Hand, a number and a L<Game::Mahjong::Context>.

=head2 waits

    my ($wait) = waits('123m 567p 34678s 99s', { seat => 'E' });
    [ $wait->{tile}, $wait->{discard}->points, $wait->{self}->points ];    # => [20, 4, 6]

For a hand of 13, lists C<{tile, discard, self}> for each wait, with a tally for each way to win. A part of the
context that cannot hold for one of them is left out of that one.

=head2 floor

    floor('pung(RRR) kong(9999p)');    # => 4

The points that the melds alone guarantee, from fans made of particular sets.

=head2 minimum_met, MINIMUM

    minimum_met($tally);    # => 1
    minimum_met(undef);     # => 0

Whether a tally has C<MINIMUM> (8) points without its flowers.

=head1 CONTEXT

A hash reference, or a L<Game::Mahjong::Context>, which lists the keys. What it leaves out earns no fan.

What the tiles make impossible dies: a kong replacement with no kong or not self-drawn, robbing a kind that the hand
holds again, C<last_tile> with another copy concealed, and a fifth copy among the tiles C<seen>.

=cut
