package Game::Mahjong::Command::Options;

# Private: reads a command's options, and reports bad usage.

use 5.016;
use strict;
use warnings;

use Exporter     qw(import);
use Getopt::Long ();

our $VERSION   = '0.10';
our @EXPORT_OK = qw(parse_options refuse complain printable wants_colour PLAY_OPTIONS);

sub PLAY_OPTIONS { return qw(seed=s level=s seat=s rules=s save=s auto glyphs ascii colour|color! clear! pick!) }

# Takes the options out of the arguments, and returns them as a hash reference.
sub parse_options {
    my ($arguments, @specifications) = @_;
    my %option;
    local $SIG{__WARN__} = sub { refuse(lcfirst($_[0] =~ s/\n\z//r) . "; try 'mahjong --help'") };
    local @ARGV = @{$arguments};
    Getopt::Long::Parser->new(config => [qw(permute no_auto_abbrev no_getopt_compat)])
        ->getoptions(\%option, @specifications);
    @{$arguments} = @ARGV;
    return \%option;
}

# Ends the command with exit status 2.
sub refuse {
    my ($reason) = @_;
    die "$reason\n";
}

# Bytes that a terminal shows and does not obey.
sub printable {
    my ($bytes) = @_;
    return $bytes =~ s/([\x00-\x1f\x7f]|\xc2[\x80-\x9f])/sprintf '\\x{%x}', ord substr $1, -1/ger;
}

# Reports a death without the package and line that only a programmer needs, and returns the exit status.
sub complain {
    my ($death) = @_;
    $death =~ s/\AGame::Mahjong[\w:]*: (.*) at .+ line \d+.*/$1/s;
    utf8::encode($death) if utf8::is_utf8($death);
    print {*STDERR} 'mahjong: ', printable($death =~ s/\n\z//r), "\n";
    return 2;
}

sub wants_colour {
    my ($asked, $handle) = @_;
    return 0 if length $ENV{NO_COLOR};
    return $asked // (-t $handle && ($ENV{TERM} // q{}) ne 'dumb' ? 1 : 0);    ## no critic (ProhibitInteractiveTest)
}

1;
