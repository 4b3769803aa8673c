package Game::PIN::Identifier;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Value';
use Exporter qw(import);
use constant PIN_PATTERN => qr/${\ _PATTERN}/;    ## no critic (ProhibitConstantPragma)

our $VERSION = '0.50';

our @EXPORT_OK = qw(
    PIN_PATTERN ENHANCED_PREFIX DIMINISHED_PREFIX NORMAL_PREFIX ENHANCED_STATE DIMINISHED_STATE NORMAL_STATE
    FIRST_PLAYER SECOND_PLAYER VALID_TYPES VALID_SIDES VALID_STATES ERROR_INVALID_PIN ERROR_INVALID_TYPE
    ERROR_INVALID_SIDE ERROR_INVALID_STATE
);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::PIN::Identifier - a game piece in Piece Identifier Notation

=head1 SYNOPSIS

    use Game::PIN::Identifier qw(:all);

    my $rook = Game::PIN::Identifier->parse('+R');
    $rook->state;                       # => 'enhanced'
    $rook->flip->normalize->to_s;       # => 'r'

=head1 DESCRIPTION

PIN names a piece of a game such as chess or shogi with one ASCII letter. A capital belongs to the first player
and a small letter to the second. C<+> before it marks an enhanced piece, and C<-> a diminished one. Nothing else
is allowed, not even a space or a newline. This is the first version of PIN, with a type, a side and a state. Later
versions add a C<^> after the letter for a terminal piece, as in C<K^>, which this module refuses.

Identifiers never change. They print as their notation, compare by value with C<eq> and C<==>, and are always true.

=head1 CLASS METHODS

=head2 new, parse, all

    Game::PIN::Identifier->new('K', 'second')->to_s;              # => 'k'
    Game::PIN::Identifier->new('P', 'first', 'diminished')->to_s; # => '-P'
    scalar Game::PIN::Identifier->all;                            # => 156

Make one identifier from its type, side and state (C<normal> by default), or from its text; or list all of them.
An invalid part or text dies.

=head2 is_valid

    Game::PIN::Identifier->is_valid('++K');    # => 0

Whether the text would parse. It never dies, and gives 0 for undef or a reference.

=head2 validate_type, validate_side, validate_state

    Game::PIN::Identifier->validate_side('first');    # => 1

Die unless the value is one of the C<VALID_> ones.

=head1 METHODS

=head2 type, side, state, letter, prefix

    [ map { $rook->flip->$_ } qw(type side state letter prefix) ];    # => ['R', 'second', 'enhanced', 'r', '+']

The type is always a capital, while the letter has its side's case.

=head2 to_s, to_string, TO_JSON

    $rook->to_string;    # => '+R'

The notation.

=head2 enhance, unenhance, diminish, undiminish, normalize, flip

    $rook->unenhance->to_s;     # => 'R'
    $rook->undiminish->to_s;    # => '+R'

The identifier with a state set or taken away, or on the other side. When nothing changes, the same object comes
back.

=head2 with_type, with_side, with_state

    $rook->with_type('Q')->with_side('second')->to_s;    # => '+q'

The identifier with one part replaced. An invalid part dies.

=head2 is_enhanced, is_diminished, is_normal, is_first_player, is_second_player

    $rook->is_first_player;    # => 1

Return 1 or 0.

=head2 same_type, same_side, same_state, equals

    $rook->same_type($rook->flip);    # => 1
    $rook->equals('+R');              # => 0

Compare one part, or all three. Anything that is not an identifier gives 0.

=head2 hash

    $rook->hash == $rook->flip->flip->hash;    # => 1

An integer that equal identifiers share, and no others.

=head1 CONSTANTS

Import them by name or with C<:all>.

=head2 PIN_PATTERN

    [ '-p' =~ PIN_PATTERN ];    # => ['-', 'p']

The grammar, with the named captures C<prefix> and C<letter>.

=head2 ENHANCED_PREFIX, DIMINISHED_PREFIX, NORMAL_PREFIX

C<+>, C<-> and the empty string.

=head2 ENHANCED_STATE, DIMINISHED_STATE, NORMAL_STATE, FIRST_PLAYER, SECOND_PLAYER

C<enhanced>, C<diminished>, C<normal>, C<first> and C<second>.

=head2 VALID_TYPES, VALID_SIDES, VALID_STATES

    VALID_STATES;    # => 'normal', 'enhanced', 'diminished'

Lists of the valid parts.

=head2 ERROR_INVALID_PIN, ERROR_INVALID_TYPE, ERROR_INVALID_SIDE, ERROR_INVALID_STATE

    sprintf ERROR_INVALID_PIN, 'KK';    # => 'Invalid PIN string: KK'

The formats of the deaths.

=cut
