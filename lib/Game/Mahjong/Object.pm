package Game::Mahjong::Object;

# Private: the base of every class whose value lives in Rust. It gives them Storable's hooks.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native qw(for_the_caller);

our $VERSION = '0.10';

# A subclass may keep fields of its own in the object's hash.
sub STORABLE_freeze {
    my ($self) = @_;
    my $text = for_the_caller(sub { _freeze($self) });
    return ($text, keys %{$self} ? { %{$self} } : ());
}

sub STORABLE_thaw {
    my ($self, undef, $text, $fields) = @_;
    for_the_caller(sub { _thaw($self, $text) });
    %{$self} = %{$fields} if ref $fields eq 'HASH';
    return;
}

1;
