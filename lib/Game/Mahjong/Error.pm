package Game::Mahjong::Error;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';
use Game::Mahjong::Native qw(die_at_caller named_options);

our $VERSION = '0.50';

sub throw {
    my ($class, $code, @extra) = @_;
    my %extra = named_options(undef, @extra);
    my $error = _new($class, $code, delete @extra{qw(message legal)});
    %{$error} = %extra;
    return $error;
}

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Error - a refused move

=head1 SYNOPSIS

    use Game::Mahjong::Rules;

    my $error = Game::Mahjong::Rules->new(seed => 's')->apply(0, { kind => 'pung' });
    $error->message;    # => 'there is no tile to claim'

=head1 DESCRIPTION

A player may send any move, so an illegal one is no reason to die. L<Game::Mahjong::Rules> returns one of these objects
instead, and leaves the game as it was. The object says why the move was refused.

=head1 METHODS

=head2 error, code, message, legal

    [ $error->error, $error->code, $error->legal->[-1]{kind} ];    # => [1, 'no_window', 'discard']

Always 1; the reason as a code and in words; and a reference to the moves that the seat could make.

=head2 not_your_turn, wrong_phase, no_window, game_over, bad_move

    $error->no_window;    # => 1

Each code has a reader that gives 1 or 0. These are: another seat's turn; a discard or kong while a tile is on
offer; an answer while none is; a finished game; and a seat or move that is malformed.

=head2 tile_not_held, no_kong, not_a_win, too_few_points

The tile is not in the hand; that kong cannot be declared now; the hand is not complete, or the turn came by a
claim; the hand is under the minimum.

=head2 cannot_claim, not_a_meld, already_answered

The seat has no such claim, or its answer can no longer matter; the tiles make no chow; it has answered.

=head2 TO_JSON

    $error->TO_JSON->{code};    # => 'no_window'

C<{error, code, message, legal}>.

=head1 CLASS METHODS

=head2 throw

    Game::Mahjong::Error->throw('bad_move', message => 'too slow')->message;    # => 'too slow'

B<Returns> an error, for a server's own refusals. It takes C<message> and C<legal>, and keeps any other pair in the
object's hash. An unknown code dies.

=head2 flags, messages

    scalar Game::Mahjong::Error->flags;                # => 12
    Game::Mahjong::Error->messages->{game_over};       # => 'the game is over'

The list of codes, and a hash reference of their messages.

=cut
