package Game::Mahjong::Command::Stream;

# Private: feeds a file to Rust in pieces, writes what comes back, and keeps the exit status.

use 5.016;
use strict;
use warnings;

use Errno                           qw(EINTR EPIPE);
use Game::Mahjong::Command::Options qw(complain refuse);
use Game::Mahjong::Native           qw(die_at_caller);     # XS finds it here, to die at our caller
use IO::Handle                      ();
use Time::HiRes                     qw(time);

our $VERSION = '0.50';

# Small pieces keep the answers to a piece, and so the memory, small.
my %PIECE_BYTES      = (lines => 16_384, matches => 262_144);
my $PROGRESS_SECONDS = 0.25;
my $BAR_WIDTH = 24;

sub new {
    my ($class) = @_;
    return bless { status => 0, progress_due => time + 2 * $PROGRESS_SECONDS }, $class;
}

# A handle of a file, or of standard input for '-'. Undef, after a complaint, if it does not open.
sub open_input {
    my ($self, $path) = @_;
    return \*STDIN if $path eq q{-};
    no warnings qw(newline);    ## no critic (ProhibitNoWarnings)
    open my $in, '<:raw', $path or return $self->unreadable($path);
    return $in;
}

sub unreadable {
    my ($self, $path) = @_;
    my $reason = "cannot read $path: $!";
    $self->_clear_progress;
    $self->{status} = complain($reason);
    return;
}

# What has come so far, without waiting for more: empty at the end, and undef on an error.
sub next_piece {
    my (undef, $in, $unit) = @_;
    my ($count, $piece);
    do { $count = sysread $in, $piece, $PIECE_BYTES{$unit} } while !defined $count && $! == EINTR;
    return defined $count ? $piece : undef;
}

sub is_closed {
    my ($self) = @_;
    return $self->{closed};
}

# Writes the answers to all that one of Rust's streams has been fed.
sub drain {
    my ($self, $reader, $unit) = @_;
    while (!$self->{closed} && (my @passages = $reader->answers)) {
        $self->emit(@passages);
        my $answered = $reader->answered;
        $self->progress(_bar($reader) . "$answered $unit") if $answered;
    }
    return $self;
}

# How much of what has been read is done, for a reader that knows.
sub _bar {
    my ($reader) = @_;
    return q{} if !$reader->can('waiting') || !$reader->waiting;
    my $done = int $BAR_WIDTH * $reader->answered / ($reader->answered + $reader->waiting);
    return sprintf '[%-*s] ', $BAR_WIDTH, q{#} x $done;
}

# Sends the rest of a file through such a stream.
sub pump {
    my ($self, $path, $reader, $unit) = @_;
    my $in = $self->open_input($path) // return $self;
    while (!$self->{closed} && !$reader->is_done) {
        my $piece = $self->next_piece($in, $unit) // do { $self->unreadable($path); last };
        $reader->feed($piece);
        $self->drain($reader, $unit);
        last if !length $piece;
    }
    return $self;
}

# Writes passages of {text, is_complaint, is_failure}.
sub emit {
    my ($self, @passages) = @_;
    for my $passage (@passages) {
        last if $self->{closed};
        $self->{status} ||= $passage->{is_failure} ? 1 : 0;
        $self->_clear_progress if $self->{progress_shown} && ($passage->{is_complaint} || -t *STDOUT);    ## no critic (ProhibitInteractiveTest)
        $passage->{is_complaint} ? $self->_write_complaint($passage->{text}) : print {*STDOUT} $passage->{text};
    }
    return $self->_flush;
}

# A standard error that fails loses its complaints, but no answer.
sub _write_complaint {
    my ($self, $text) = @_;
    $self->_flush;
    no warnings qw(closed unopened io);    ## no critic (ProhibitNoWarnings)
    return print {*STDERR} $text;
}

sub _flush {
    my ($self) = @_;
    return $self if $self->{closed} || tied *STDOUT || STDOUT->flush && !STDOUT->error;
    my ($is_closed_pipe, $reason) = ($! == EPIPE, "cannot write: $!");
    $self->{closed} = 1;
    close STDOUT;                          # or Perl would try the same bytes again at exit, and warn
    return $is_closed_pipe ? $self : refuse($reason);
}

sub progress {
    my ($self, $text) = @_;
    return if time < $self->{progress_due} || !-t *STDERR;    ## no critic (ProhibitInteractiveTest)
    print {*STDERR} "\r$text\e[K";
    @{$self}{qw(progress_shown progress_due)} = (1, time + $PROGRESS_SECONDS);
    return;
}

sub _clear_progress {
    my ($self) = @_;
    print {*STDERR} "\r\e[K" if delete $self->{progress_shown};
    return;
}

# Returns the exit status.
sub finish {
    my ($self) = @_;
    $self->_clear_progress;
    return $self->{status};
}

1;
