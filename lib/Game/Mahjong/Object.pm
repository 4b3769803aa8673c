package Game::Mahjong::Object;

# Private: the base of every class whose value lives in Rust. It gives them Storable's hooks.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native qw(die_at_caller);    # XS finds it here, to die at our caller
use Scalar::Util          qw(isweak weaken);

our $VERSION = '0.50';

# A subclass may keep fields of its own in the object's hash, and some may be weak.
sub _copy_fields {
    my ($from, $to) = @_;
    %{$to} = %{$from};
    weaken $to->{$_} for grep { isweak $from->{$_} } keys %{$from};
    return $to;
}

sub STORABLE_freeze {
    my ($self) = @_;
    my $text = _freeze($self);
    return ($text, keys %{$self} ? _copy_fields($self, {}) : ());
}

sub STORABLE_thaw {
    my ($self, undef, $text, $fields) = @_;
    _thaw($self, $text);
    _copy_fields($fields, $self) if ref $fields eq 'HASH';
    return;
}

1;
