package Game::Mahjong::Signals;

# Private: handles signals for as long as an object lives. Unlike `local $SIG{...}`, it then gives the caller's
# handlers back with their flags and masks.

use 5.016;
use strict;
use warnings;

use POSIX ();

our $VERSION = '0.50';

# Takes each signal's name, and what %SIG is to hold for it.
sub handle {
    my ($class, %handlers) = @_;
    my @earlier;
    for my $name (sort keys %handlers) {
        my ($number, $action) = (POSIX->can("SIG$name")->(), POSIX::SigAction->new);
        POSIX::sigaction($number, undef, $action);
        push @earlier, { name => $name, number => $number, handler => $SIG{$name}, action => $action };
        $SIG{$name} = $handlers{$name};    ## no critic (RequireLocalizedPunctuationVars)
    }
    return bless \@earlier, $class;
}

sub DESTROY {
    my ($self) = @_;
    local $!;    ## no critic (RequireInitializationForLocalVars)
    for my $signal (@{$self}) {
        my $is_code = ($signal->{handler} // q{}) !~ /\A(?:|DEFAULT|IGNORE)\z/;
        $SIG{ $signal->{name} } = $signal->{handler};    ## no critic (RequireLocalizedPunctuationVars)
        POSIX::sigaction($signal->{number}, $signal->{action}) if $is_code;
    }
    return;
}

1;
