package Game::Mahjong::Replay::Splitter;

# Private: the part of a Game::Mahjong::Replay that lives in Rust.

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';

our $VERSION = '0.50';

# Storable loads this class for its hook, but not the plain hash of the Replay around it.
sub STORABLE_thaw {
    my ($self, @frozen) = @_;
    require Game::Mahjong::Replay;
    return $self->SUPER::STORABLE_thaw(@frozen);
}

1;
