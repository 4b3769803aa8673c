package Game::Mahjong::Object;

# Private: the base of every class whose value lives in Rust. It gives them Storable's hooks.

use 5.016;
use strict;
use warnings;

use Carp                  qw(croak);
use Game::Mahjong::Native ();

our $VERSION = '0.10';

# An XSUB dies at the line that called it. This moves the death to the line that called Storable.
sub _for_the_caller {
    my ($work) = @_;
    my $result;
    local $@ = undef;
    return $result if eval { $result = $work->(); 1 };
    my $file = quotemeta __FILE__;
    local $Carp::Internal{Storable} = 1;    ## no critic (ProhibitPackageVars)
    croak $@ =~ s/ at $file line .*//sr;
}

# A subclass may keep fields of its own in the object's hash.
sub STORABLE_freeze {
    my ($self) = @_;
    my $text = _for_the_caller(sub { _freeze($self) });
    return ($text, keys %{$self} ? { %{$self} } : ());
}

sub STORABLE_thaw {
    my ($self, undef, $text, $fields) = @_;
    _for_the_caller(sub { _thaw($self, $text) });
    %{$self} = %{$fields} if ref $fields eq 'HASH';
    return;
}

1;
