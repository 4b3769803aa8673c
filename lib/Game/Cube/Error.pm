package Game::Cube::Error;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Value';

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Cube::Error - a mistake in the text of an algorithm

=head1 SYNOPSIS

    use Game::Cube::Algorithm;

    my $error = Game::Cube::Algorithm->from_string('R U4');
    $error->code;       # => 'invalid_turn_length'
    $error->pointer;    # => "R U4\n   ^"

=head1 DESCRIPTION

When the text of an algorithm cannot be read, L<Game::Cube::Algorithm> describes the fault with one of these objects. It
says what is wrong and where, so that a program can point at the place for the person who typed it.

=head1 METHODS

=head2 error

Returns 1. An algorithm's C<error> is 0.

=head2 message, to_string

    $error->message;    # => "'4' is not a turn's length (column 4); use 2 or 3, or no number for a quarter turn"

What is wrong and what to type instead. An error prints as its message.

=head2 input, index, end, found, pointer

    [ $error->index, $error->end, $error->found ];    # => [3, 4, '4']

The text; where the fault starts and ends, in characters from 0; the characters between; and up to 60 characters
of the text with carets under the fault.

=head2 code

The first fault from the left:

=for comment Not code.

    empty_algorithm                        no turns
    invalid_turnable                       R U Q
    invalid_turn_length                    R F4
    repeated_turnable                      R2 R'
    turn_would_work_without_interruption   F (R)2
    apostrophe_wrong_side_of_length        F R'2
    unclosed_parenthesis                   F (R U
    unmatched_closing_parenthesis          F R) U
    empty_parentheses                      F () U
    nested_parentheses                     (F (R) U)
    spans_over_several_lines               any CR or LF
    invalid_symbol                         R+ U
    unexpected_error                       a fault of the parser's own
    ambiguous_repeat                       (R U)x2, when lenient
    invalid_repeat                         (R U)0, when lenient
    text_too_long                          over 1 MiB; input is then only its start
    too_many_turns                         over a million, with repeats expanded
    nested_too_deep                        brackets over 32 deep

=head2 TO_JSON, equals

    $error->TO_JSON->{index};    # => 3

A hash reference of C<code>, C<message>, C<input>, C<index>, C<end> and C<found>; and equality by value.

=cut
