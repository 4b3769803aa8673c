package Game::Mahjong::Accepted;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Accepted - what a game returns for a legal move

=head1 DESCRIPTION

L<Game::Mahjong::Rules> answers every move with an object. It is one of these if the move was made, and a
L<Game::Mahjong::Error> if it was refused.

=head1 METHODS

=head2 error

Returns 0. A refused move gets a L<Game::Mahjong::Error>, whose C<error> is 1.

=head2 TO_JSON

C<< {error => 0} >>.

=cut
