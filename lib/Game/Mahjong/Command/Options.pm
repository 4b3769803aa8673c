package Game::Mahjong::Command::Options;

# Private: reads a command's options, and reports bad usage.

use 5.016;
use strict;
use warnings;

use Exporter              qw(import);
use Game::Mahjong::Native qw(printable);
use Getopt::Long          ();

our $VERSION   = '0.50';
our @EXPORT_OK = qw(parse_options refuse complain format_of wants_colour PLAY_OPTIONS);

sub PLAY_OPTIONS {
    return qw(seed=s level=s seat=s rules=s minimum=s save=s names=s lang=s auto glyphs ascii colour|color! clear! pick!);
}

# These values are bytes: paths, seeds and commands. All others are UTF-8.
my %IS_BYTES = map { $_ => 1 } qw(file html log player save seed);

# Takes the options out of the arguments, and returns them as a hash reference.
sub parse_options {
    my ($arguments, @specifications) = @_;
    my %option;
    local $SIG{__WARN__} = sub { refuse(lcfirst($_[0] =~ s/\n\z//r) . "; try 'mahjong --help'") };
    local @ARGV = @{$arguments};
    Getopt::Long::Parser->new(config => [qw(permute no_auto_abbrev no_getopt_compat)])
        ->getoptions(\%option, @specifications);
    @{$arguments} = @ARGV;
    utf8::decode($option{$_}) for grep { !$IS_BYTES{$_} } keys %option;
    return \%option;
}

# Ends the command with exit status 2.
sub refuse {
    my ($reason) = @_;
    die "$reason\n";
}

# Reports a refusal, and returns the exit status.
sub complain {
    my ($reason) = @_;
    utf8::encode($reason) if utf8::is_utf8($reason);
    no warnings qw(closed unopened io);    ## no critic (ProhibitNoWarnings)
    print {*STDERR} 'mahjong: ', printable($reason =~ s/\n\z//r), "\n";
    return 2;
}

sub wants_colour {
    my ($asked, $handle) = @_;
    return 0 if length $ENV{NO_COLOR};
    return $asked // (-t $handle && ($ENV{TERM} // q{}) ne 'dumb' ? 1 : 0);    ## no critic (ProhibitInteractiveTest)
}

# How Rust is to write its answers.
sub format_of {
    my ($option) = @_;
    my %format = map { $_ => $option->{$_} } grep { defined $option->{$_} } qw(json glyphs names lang all indices);
    return { %format, colour => wants_colour($option->{colour}, \*STDOUT) };
}

1;
