package Game::Mahjong::Plan;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(plan discards);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Plan - the shortest way to a hand that can win

=head1 SYNOPSIS

    use Game::Mahjong::Plan qw(:all);

    my $plan = plan('123m 567p 34678s 99s', { prevailing => 'E', seat => 'S' });
    $plan->{distance};    # => 2

=head1 DESCRIPTION

This module finds the nearest complete hands that are worth enough to win, and the tiles that lead to them.

Shanten counts the way to a complete hand, but a complete hand under 8 points cannot win. The hand above is ready
by shanten, and neither of its waits is enough.

A I<target> is a complete hand that keeps the present melds and adds none, whose missing tiles are all still to be
had, and which reaches the minimum on some winning tile. Flowers and the fans of luck (44 to 47, and 58) do not count.
The I<distance> is the fewest tiles that must be drawn before some target waits on such a tile. That is usually the
tiles that it lacks, less one. It is one more if the hand must throw a tile and then win on another of that kind, which
is then among the target's C<needs>. It is exact, and no draw lowers it by more than 1.

=head1 FUNCTIONS

Both take a L<Game::Mahjong::Hand> or native notation, and a L<context|Game::Mahjong::Context>. They use its
C<prevailing>, C<seat>, C<rules>, C<seen>, C<minimum> and C<targets>, and C<by>, which is C<discard> (the default) or
C<self>. They die on a hand of the wrong size, an unknown key, or more seen tiles than exist.

=head2 plan

    my $ready = plan('123m 456p 78s NN pung(999p)');
    @{$ready}{qw(distance useful left)};    # => 0, [27], 4
    $ready->{targets}[0]{hand};             # => '123m 456p 789s NN pung(999p)'
    $ready->{targets}[0]{fans};             # => ['mixed_straight', 'pung_of_terminals_or_honours']

For a hand of 13, returns C<{distance, useful, left, targets}>. C<useful> is the kinds that some nearest target
lacks, and C<left> how many such tiles are unseen. With no target at all, C<distance> is undef.

Each target is C<{hand, win, needs, points, fans}>. First comes the likeliest target of each leading fan, and then
the rest; both parts are in order of the ways in which the unseen tiles can complete them.

=head2 discards

    (discards('1234m 456p 78s NN pung(999p)'))[0]{tile};    # => 4

For a hand of 14, lists the same with C<tile> for each discard, which then counts as seen. The best comes first:
least distance, most left, table order.

=cut
