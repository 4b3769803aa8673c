package Game::Mahjong::Decompose;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(is_complete waits decompose);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Decompose - the ways to read a complete hand

=head1 SYNOPSIS

    use Game::Mahjong::Decompose qw(:all);

    my @splits = decompose('111222333m 789p EE');
    [ map { $_->{sets}[0]{kind} } @splits ];    # => ['pung', 'chow']

=head1 DESCRIPTION

The same 14 tiles can often be grouped in more than one way. For example, C<111222333m> is three triplets or three runs.
This module lists every way to split a complete hand. You do not need it for scoring, since L<Game::Mahjong::Score> tries
them all.

=head1 FUNCTIONS

Each takes a L<Game::Mahjong::Hand> or native notation.

=head2 is_complete

    is_complete('1133m 5577p 2244s EE');    # => 1

Whether the hand is 14 tiles in one of the five forms, whatever it scores.

=head2 waits

    waits('1112345678999m');    # => 1 .. 9

The kinds that complete a hand of 13, without any of which it has all four. Dies on another size.

=head2 decompose

    my ($split) = decompose('123m 99p pung(EEE) 456789s', 3);
    $split->{pair};         # => 18
    $split->{sets}[0];      # => { kind => 'chow', tiles => [1, 2, 3], concealed => 1, melded => 0 }
    $split->{placement};    # => { in => 'set', index => 0, wait => 'edge' }

Lists each split once, or nothing if the hand is not complete. Given a winning tile, it lists a split once for
each different place that the tile can take, and dies if the hand has no such tile. One that is only in a meld has no
place.

=over

=item form

One of the five of L<Game::Mahjong::Shanten/forms>.

=item sets

The concealed sets, then the melds in their order. A set's C<kind> is C<chow>, C<pung>, C<kong> or C<knit>.

=item pair, singles

Seven pairs has no C<pair>, and one entry in C<singles> for each pair. Thirteen orphans has its 13 kinds in
C<singles>, and its pair. C<honours_knitted> has all 14 in C<singles>.

=item placement

C<in> says whether the winning tile is in a C<set> (at C<index>), in the C<pair>, or a C<single>. C<wait> is
C<edge>, C<closed>, C<two_sided>, C<pair>, C<pung>, C<single> or C<knit>; in seven pairs it is C<pair>.
Without a winning tile, all three are undef.

=back

=cut
