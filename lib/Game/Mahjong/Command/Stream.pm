package Game::Mahjong::Command::Stream;

# Private: feeds a file to Rust in pieces, writes what comes back, and keeps the exit status.

use 5.016;
use strict;
use warnings;

use Errno                           qw(EINTR EPIPE);
use Game::Mahjong::Command::Options qw(complain refuse);
use IO::Handle                      ();
use Time::HiRes                     qw(time);

our $VERSION = '0.10';

# Small pieces keep the answers to a piece, and so the memory, small.
my %PIECE_BYTES      = (lines => 16_384, matches => 262_144);
my $PROGRESS_SECONDS = 0.25;

sub new {
    my ($class) = @_;
    return bless { status => 0, progress_due => time + 2 * $PROGRESS_SECONDS }, $class;
}

# Sends a whole file, or standard input for '-', through an object that has `feed` and `answered`.
sub pump {
    my ($self, $path, $reader, $unit) = @_;
    my $in = \*STDIN;
    if ($path ne q{-}) {
        open my $file, '<:raw', $path or return $self->_unreadable($path);    ## no critic (RequireBriefOpen)
        $in = $file;
    }
    while (!$self->{closed}) {
        my $count = sysread $in, my $piece, $PIECE_BYTES{$unit};
        next                             if !defined $count && $! == EINTR;
        return $self->_unreadable($path) if !defined $count;
        $self->emit($reader->feed($piece));
        last if !$count;
        $self->progress($reader->answered . " $unit");
    }
    return $self;
}

sub _unreadable {
    my ($self, $path) = @_;
    my $reason = "cannot read $path: $!";
    $self->_clear_progress;
    $self->{status} = complain($reason);
    return $self;
}

# Writes passages of {text, is_complaint, is_failure}.
sub emit {
    my ($self, @passages) = @_;
    for my $passage (@passages) {
        last if $self->{closed};
        $self->{status} ||= $passage->{is_failure} ? 1 : 0;
        my $out = $passage->{is_complaint} ? \*STDERR : \*STDOUT;
        $self->_clear_progress if $self->{progress_shown} && -t $out;              ## no critic (ProhibitInteractiveTest)
        next                   if print {$out} $passage->{text} and $out->flush;
        my ($is_closed_pipe, $reason) = ($! == EPIPE, "cannot write: $!");
        $self->{closed} = 1;
        close $out;                                                                # or Perl would try the same bytes again at exit, and warn
        refuse($reason) if !$is_closed_pipe;
    }
    return $self;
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
