package Game::Mahjong::Command::Shell;

# Private: what every command does for a person at a shell: its streams, its options, its help and its exit status.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Options qw(complain parse_options refuse);
use Game::Mahjong::Command::Stream  ();
use Game::Mahjong::Native           ();
use Game::Mahjong::Signals          ();
use List::Util                      qw(first);

our $VERSION = '0.50';

# The build puts a copy of bin/mahjong here, since the running script may be another.
my $MANUAL = 'Game/Mahjong/Command/manual.txt';

# Calls the code with a stream and the arguments as bytes, and returns the exit status.
sub for_person {
    my ($code, @arguments) = @_;
    my $signals = Game::Mahjong::Signals->handle(PIPE => 'IGNORE');
    local $Game::Mahjong::Native::FOR_PERSON = 1;
    binmode $_ for grep { !tied *{$_} && defined fileno $_ } \*STDIN, \*STDOUT, \*STDERR;
    utf8::is_utf8($_) and utf8::encode($_) for @arguments;
    return eval { $code->(Game::Mahjong::Command::Stream->new, @arguments) } // complain($@);
}

# Runs a command, given as its code and the specifications of its options, unless help or the version is asked for.
sub run_command {
    my ($stream, $name, $command, @arguments) = @_;
    my ($run, @specifications) = @{$command};
    my $option = parse_options(\@arguments, @specifications, 'help|h', 'version');
    return $stream->emit({ text => "mahjong $VERSION\n" })->finish          if $option->{version};
    return $stream->emit({ text => _help($name, @specifications) })->finish if $option->{help};
    return $run->($stream, $name, $option, @arguments);
}

sub _help {
    my ($name, @specifications) = @_;
    my @sections = $name eq 'hand' ? 'SYNOPSIS' : "COMMANDS/$name";
    push @sections, 'INPUT'   if grep { $_ eq 'seen=s' } @specifications;
    push @sections, 'OPTIONS' if grep { $_ eq 'json' } @specifications;

    my $manual = first { -f } map { "$_/$MANUAL" } grep { !ref } @INC;
    refuse("cannot find $MANUAL, which has the help") if !defined $manual;
    require Pod::Usage;
    open my $out, '>:raw', \(my $text = q{}) or refuse("cannot make the help: $!");
    my @how = (-verbose => 99, -sections => \@sections, -exitval => 'NOEXIT', -utf8 => 1);
    Pod::Usage::pod2usage(-input => $manual, -output => $out, @how);
    close $out;
    return _with_own_options($text, @specifications);
}

# The manual lists the shared options once. A command's help keeps the lines of those that it takes.
sub _with_own_options {
    my ($help, @specifications) = @_;
    my %takes = map { /^(\w+)/ ? ($1 => 1) : () } @specifications;
    my ($own, $shared) = split /^(?=Options:)/m, $help;
    my @lines = grep { !/^\s+--(?:\[no-\])?(\w+)/ || $takes{$1} } split /^/m, $shared // q{};
    return join q{}, $own, @lines;
}

1;
