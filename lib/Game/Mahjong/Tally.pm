package Game::Mahjong::Tally;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Tally - a scored win, and its explanation

=head1 SYNOPSIS

    use Game::Mahjong::Score qw(score);

    my $tally = score('234m 234p 234s 678s 55p F1', 26, { by => 'discard' });
    $tally->points;    # => 15

=head1 DESCRIPTION

L<Game::Mahjong::Score> returns a tally for each win. It holds the total, the scoring patterns (I<fans>) that make it
up, and the patterns that were present but do not count.

=head1 METHODS

=head2 points, basic, flowers, minimum_met

    [ $tally->basic, $tally->flowers, $tally->minimum_met ];    # => [14, 1, 1]

The total; the total without flowers; the flowers; and whether C<basic> reaches 8.

=head2 fans

    my $first = $tally->fans->[0];
    @{$first}{qw(key name points times total)};    # => 'mixed_triple_chow', 'Mixed Triple Chow', 8, 1, 8
    $first->{sets};                                # => [ [2, 3, 4], [11, 12, 13], [20, 21, 22] ]

A reference to the fans that count, highest first. C<sets> holds the groups of tiles that made each: every group
for a fan of the whole hand, and the winning tile for a fan of how it came.

=head2 dropped

    $tally->dropped->[0];     # => { key => 'mixed_double_chow', by => 'linked' }
    $tally->dropped->[-1];    # => { key => 'no_honours', by => 'all_chows' }

A reference to the fans that were present but do not count at all, each with the fan that removed it, or with
C<linked> if its sets were linked already.

=head2 keys_of, has_fan

    ($tally->keys_of)[-1];           # => 'flower_tiles'
    $tally->has_fan('all_chows');    # => 1

The list of keys, and how many times a fan counts. A key that names no fan dies.

=head2 split

    $tally->split->{placement}{wait};    # => 'two_sided'

The split that was scored, as L<Game::Mahjong::Decompose/decompose> gives it.

=head2 TO_JSON

    $tally->TO_JSON->{basic};    # => 14

C<{points, basic, flowers, minimum_met, fans, dropped}>.

=head2 describe

    $tally->describe =~ /^Mixed Triple Chow \(8\), .* = 15$/;    # => 1

One line, in which a repeated fan reads C<Tile Hog x2 (4)>.

=cut
