package Game::Mahjong::Terminal::Console;

# Private: the two handles, and the arrow keys.

use 5.016;
use strict;
use warnings;

use Errno                 qw(EPIPE);
use Game::Mahjong::Native qw(die_at_caller);
use IO::Handle            ();

our $VERSION = '0.50';

my $LONGEST_LINE = 4096;

# Takes in, out, pick, and typed: input that has been read already.
sub new {
    my ($class, %self) = @_;
    $self{pick}          = ($self{pick} // 1) && -t $self{in} && -t $self{out} && eval { require Term::ReadKey };    ## no critic (ProhibitInteractiveTest)
    $self{"$_\_is_text"} = grep { $_ eq 'utf8' } PerlIO::get_layers($self{$_}) for qw(in out);
    $self{typed} //= q{};
    return bless \%self, $class;
}

sub can_pick {
    my ($self) = @_;
    return $self->{pick};
}

# Ends the game wherever it is. The terminal's `start` catches this.
sub leave {
    local $SIG{__DIE__} = undef;
    die bless {}, 'Game::Mahjong::Terminal::Left';    ## no critic (RequireCarping, ProhibitOneArgBless)
}

# A signal ends the game at once only while it waits on a handle. Otherwise it does so at the next `heed_signal`, so
# that no save is cut short.
sub take_signal {
    my ($self) = @_;
    $self->{is_signalled} = 1;
    return $self->{is_waiting} ? $self->heed_signal : ();
}

sub heed_signal {
    my ($self) = @_;
    return if !delete $self->{is_signalled};
    $self->{is_waiting} = 0;
    return leave();
}

sub put {
    my ($self, $text) = @_;
    local $self->{is_waiting} = !$self->{is_leaving};
    my $out = $self->{out};
    utf8::encode($text) if !$self->{out_is_text};
    return              if print {$out} $text and (tied *{$out} or $out->flush);
    my ($is_closed_pipe, $reason) = ($! == EPIPE, "$!");
    close $out if !tied *{$out};    # or Perl would try the same bytes again at exit, and warn
    return $is_closed_pipe ? leave() : die_at_caller("cannot write: $reason");
}

# The last lines, which no further signal cuts short.
sub say_goodbye {
    my ($self, @lines) = @_;
    local $self->{is_leaving} = 1;
    delete $self->{is_signalled};
    $self->{out}->clearerr if !tied *{ $self->{out} };
    return $self->lines(@lines);
}

sub lines {
    my ($self, @lines) = @_;
    return $self->put(join q{}, map { s/ +\z//r . "\n" } @lines);
}

# Undef at the end of input.
sub _next_key {
    my ($self) = @_;
    local $self->{is_waiting} = 1;
    $self->heed_signal;
    return length $self->{typed} ? substr $self->{typed}, 0, 1, q{} : getc $self->{in};
}

sub _key {
    my ($self) = @_;
    return $self->_next_key // leave();
}

# A typed line. The end of input leaves the game.
sub ask {
    my ($self, $prompt) = @_;
    $self->put($prompt);
    my $line = q{};
    while (defined(my $key = length $line ? $self->_next_key : $self->_key)) {
        last          if $key eq "\n";
        $line .= $key if length $line <= $LONGEST_LINE;
    }
    $self->put("\n")    if !-t $self->{in};        ## no critic (ProhibitInteractiveTest)
    utf8::decode($line) if !$self->{in_is_text};
    return length $line > $LONGEST_LINE ? '(a line past the limit of 4 KiB)' : $line;
}

# The same, but the arrow keys move a pointer among `count` places, and Enter alone gives that place's number.
sub pick {
    my ($self, $prompt, $count, $pointer) = @_;
    return $self->ask($prompt) if !$self->{pick};
    $self->{is_raw} = 1;
    Term::ReadKey::ReadMode('cbreak', $self->{in});
    my ($place, $line) = ($count - 1, q{});
    $self->put("\n");
    while (1) {
        $self->put("\r\e[A" . $pointer->($place) . "\e[K\n$prompt$line\e[K");
        my $key = $self->_key;
        last                                       if $key =~ /[\r\n]/;
        leave()                                    if $key eq "\cD";
        $place = ($place + $self->_arrow) % $count if $key eq "\e";
        chop $line                                 if $key =~ /[\b\x7f]/;
        $line .= $key                              if $key =~ /[ -~]/ && length $line < 40;
    }
    $self->restore;
    $self->put("\n");
    return length $line ? $line : $place + 1;
}

# Reads the rest of an escape sequence: -1 for left, 1 for right, and otherwise 0.
sub _arrow {
    my ($self) = @_;
    return 0 if $self->_key !~ /[[O]/;
    my $key = $self->_key;
    $key = $self->_key while $key =~ /[\d;]/;
    return { D => -1, C => 1 }->{$key} // 0;
}

sub restore {
    my ($self) = @_;
    Term::ReadKey::ReadMode('restore', $self->{in}) if delete $self->{is_raw};
    return;
}

1;
