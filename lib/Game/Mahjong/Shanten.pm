package Game::Mahjong::Shanten;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(shanten forms ukeire after_discard discards);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Shanten - how far a hand is from complete, and what to discard

=head1 SYNOPSIS

    use Game::Mahjong::Shanten qw(:all);

    my ($best) = discards('123m 567p 34678s 99s E');
    $best;    # => { tile => 28, shanten => 0, ukeire => [20, 23], left => 8 }

=head1 DESCRIPTION

Players use the word I<shanten> for how many tiles a hand needs to become ready, that is, to wait on one tile. This module
counts that, and lists the tiles that would lower it, which are called I<accepted> tiles or I<ukeire>.

Shanten is the number of tiles that the concealed tiles lack from the nearest complete hand, less one: -1 is
complete and 0 is ready. That nearest hand never holds five concealed tiles of a kind. It takes no account of
points; L<Game::Mahjong::Plan> does.

Each function takes a L<Game::Mahjong::Hand> or native notation, and dies on a total over 14.

=head1 FUNCTIONS

=head2 shanten

    shanten('123m 567p 34678s 99s');    # => 0
    shanten('123456789m 1111p');        # => 1

The least over the five forms.

=head2 forms

    my $forms = forms('147m 258p 36s EE pung(RRR)');
    $forms->{knitted_straight};    # => 0
    $forms->{seven_pairs};         # => 99

The shanten of C<standard>, C<seven_pairs>, C<thirteen_orphans>, C<honours_knitted> and C<knitted_straight>;
99 where melds rule a form out.

=head2 ukeire

    ukeire('123m 567p 34678s 99s');    # => 20, 23

The kinds whose draw lowers the shanten, without any of which the hand has all four. A hand of 14 has none.

=head2 after_discard

    after_discard('123m 567p 34678s 99s E', 1);    # => 1

The shanten without that tile. Dies if it is not held.

=head2 discards

    (discards('123m 567p 34678s 99s E', seen => [20, 20]))[0]{left};    # => 6

For a hand of 14, one C<{tile, shanten, ukeire, left}> for each kind held. C<left> counts the accepted tiles that
are neither in the hand nor in C<seen>. The best comes first: lowest shanten, most left, table order. Dies on
another size, or if the hand and C<seen> have more than four of a kind between them. A L<Game::Mahjong::Context> may
stand in place of the option.

=cut
