package Game::Cube::Turn;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Value';

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Cube::Turn - one turn of a cube

=head1 SYNOPSIS

    use Game::Cube::Turn;

    my $turn = Game::Cube::Turn->new('Rw', 'halfway', 'counter_clockwise');
    "$turn";    # => "Rw2'"

=head1 DESCRIPTION

A turn is one step of a L<Game::Cube::Algorithm>, such as C<R>, C<U2> or C<F'>. It names the part of the cube that moves,
and how far it goes.

=head1 METHODS

A turn never changes. It prints as its notation, and compares by value with C<eq> and C<==>.

=head2 new

Takes a turnable (C<U D L R F B M S E Uw Dw Lw Rw Fw Bw x y z>), a length (C<one_quarter>, C<halfway> or
C<three_quarters>) and a direction (C<clockwise> or C<counter_clockwise>). Anything else dies.

=head2 turnable, length, direction

    [ $turn->turnable, $turn->length, $turn->direction ];    # => ['Rw', 'halfway', 'counter_clockwise']

=head2 inverse

    $turn->inverse->to_string;    # => 'Rw2'

The same turn in the other direction.

=head2 to_string, TO_JSON, equals

    $turn->equals($turn->inverse);    # => 0

The notation, and whether another turn is written the same.

=cut
