package Game::Cube::Algorithm;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Value';
use Game::Cube::Error ();
use Game::Cube::Turn  ();

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Cube::Algorithm - a sequence of turns on a 3x3 cube

=head1 SYNOPSIS

    use Game::Cube::Algorithm;

    my $sune = Game::Cube::Algorithm->from_string("R U R' U R U2 R'");
    die $sune->message if $sune->error;
    $sune->inverse->to_string;    # => "R U2' R' U' R U' R'"

=head1 DESCRIPTION

Cubers write a sequence of turns as letters, such as C<R U R' U'>, and call it an I<algorithm>. This module reads and
prints that notation. It can also invert an algorithm, simplify it and find out what it does to a cube.

An algorithm never changes. It prints as its notation, compares turn for turn with C<eq> and C<==>, and is always
true. It has at most a million turns.

=head1 CLASS METHODS

=head2 from_string

    Game::Cube::Algorithm->from_string("(rU2)B'")->to_string;                  # => "Rw U2 B'"
    Game::Cube::Algorithm->from_string('[R, U]', lenient => 1)->to_string;     # => "R U R' U'"

Reads a person's text, of up to 1 MiB. A mistake is B<returned>, as a L<Game::Cube::Error>; undef dies.

Strict text is one line of turns, which may run together or be grouped in parentheses one level deep. With
C<lenient>, it also reads:

=over

=item *

curly quotes, primes and backticks as apostrophes; C<R'2>; C<X Y Z>; the same turnable twice in a row;

=item *

any white space, line breaks and C<//> comments;

=item *

nested groups; repeats C<(R U)3>, C<(R U)x3>, C<(R U)*3> and C<(R U)^3>; the inverse C<(R U)'>;

=item *

commutators C<[A, B]>, conjugates C<[A: B]>, C<[A: B, C]> for C<[A: [B, C]]>, and plain C<[A]>;

=item *

turns of one axis made at once, as in C<U+D'>, and the regrip marks C<↑>, C<↓> and C<·>, which change nothing.

=back

C<(R U) x2>, with a space, ends in a rotation. Authors disagree about C<(R U)x2>, so it is refused.
The slash of C<[U: R/E]> is not read.

=head2 from_turn_list, empty

    Game::Cube::Algorithm->from_turn_list(($sune->to_turn_list)[ 0, 1 ])->to_string;    # => 'R U'
    Game::Cube::Algorithm->empty->to_string;                                            # => ''

Make an algorithm of L<Game::Cube::Turn>s, or of none.

=head2 all_cube_angles, all_turns, all_turnables, all_turn_lengths, all_turn_directions

    scalar Game::Cube::Algorithm->all_cube_angles;    # => 24
    Game::Cube::Algorithm->all_turn_directions;       # => 'clockwise', 'counter_clockwise'

Lists: the rotations to each way of holding a cube, the 108 turns, and the names of their parts.

=head2 debug_from_string_error

    my $error = Game::Cube::Algorithm->from_string('R+');
    Game::Cube::Algorithm->debug_from_string_error($error) =~ /^invalid_symbol in 'R\+': /;    # => 1

One line for a log: the error's code, input and message.

=head1 METHODS

=head2 error

    $sune->error;    # => 0

=head2 to_string, TO_JSON, to_turn_list, equals

    ($sune->to_turn_list)[-1]->direction;    # => 'counter_clockwise'

The notation with single spaces, the list of turns, and whether another algorithm has the same turns.

=head2 inverse, append, reverse_append

    my $auf = Game::Cube::Algorithm->from_string('U');
    $sune->reverse_append($auf)->to_string;    # => "U R U R' U R U2 R'"

The algorithm that undoes this one; this one and then the other; and the other first. Nothing cancels.

=head2 simplify

    Game::Cube::Algorithm->from_string("F R L R L' U3")->simplify->to_string;    # => "F R2 U'"

Merges and cancels turns of one turnable, across other turns on their axis too, and spells each the short way.

=head2 mirror

    $sune->mirror('M')->to_string;    # => "L' U' L U' L' U2' L"

The image in a mirror that stands in the C<M>, C<S> or C<E> slice.

=head2 count

    my $mixed = Game::Cube::Algorithm->from_string('R2 M y');
    [ map { $mixed->count($_) } qw(htm qtm stm etm) ];    # => [3, 4, 2, 3]

The number of moves; C<htm> by default. A slice is two in C<htm> and C<qtm>. C<qtm> doubles a half turn, and takes
C<R3> as C<R'>. Only C<etm> counts rotations.

=head2 order, same_effect

    Game::Cube::Algorithm->from_string('R U')->order;    # => 105
    $sune->same_effect($sune->simplify);                 # => 1

How often it must be done to bring a cube back, and whether another algorithm leaves a cube the same. For both,
the cube must also be held the same way, so C<x> has order 4.

    $sune->same_effect($sune->append($auf), up_to_auf => 1);    # => 1

With C<up_to_auf>, rotations are ignored, and so is a turn of U before and after.

=head2 effect

    my $effect = Game::Cube::Algorithm->from_string("[R' D R, U2]", lenient => 1)->effect;
    $effect;    # => { corners => ['URF ULB LFD'], edges => [], keeps => 'cross' }

What it does once its rotations are undone. A cycle lists the places that one sticker visits, each named from the face
that the sticker is on. It ends in C<+> or C<-> if the piece comes home turned clockwise or the other way, and a
flipped edge has C<+>. So C<URF+> alone is a twist. C<keeps> is C<all>, C<first_two_layers>, C<cross> (the edges of D)
or C<nothing>.

=cut
