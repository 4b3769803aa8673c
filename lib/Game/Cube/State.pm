package Game::Cube::State;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Value';
use Game::Cube::Algorithm ();

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Cube::State - a 3x3 cube

=head1 SYNOPSIS

    use Game::Cube::State;

    my $cube = Game::Cube::State->solved->apply("R U R' U'");
    $cube->is_solved;    # => 0

=head1 DESCRIPTION

A state is the position of every sticker on a cube. Apply a L<Game::Cube::Algorithm> to one to see what the algorithm
does, or to check that it solves a scramble.

=head1 METHODS

A state never changes. It prints as its facelets, and compares by value with C<eq> and C<==>.

=head2 solved

The cube before any turn.

=head2 apply

    $cube->apply(Game::Cube::Algorithm->from_string("U R U' R'"))->is_solved;    # => 1

Returns the cube after a L<Game::Cube::Algorithm>. It also takes strict text, and then dies on a mistake.

=head2 is_solved

    Game::Cube::State->solved->apply('x y')->is_solved;    # => 1

Whether each face has one colour, however the cube is held.

=head2 facelets, to_string, TO_JSON, equals

    substr Game::Cube::State->solved->apply('R')->facelets, 0, 9;    # => 'UUFUUFUUF'

54 letters, nine for each of the faces U, R, F, D, L and B, row by row. A letter is the face on which that colour
began, so slices and rotations move the centres. C<equals> compares them.

=head2 to_svg

    substr $cube->to_svg, 0, 4;    # => '<svg'

The net as a self-contained picture.

=cut
