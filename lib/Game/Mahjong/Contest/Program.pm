package Game::Mahjong::Contest::Program;

# Private: an outside program in a contest: its process, its pipes and its time limit.

use 5.016;
use strict;
use warnings;

use Errno                  qw(EAGAIN EINTR);
use Fcntl                  qw(F_SETFD FD_CLOEXEC);
use Game::Mahjong::Signals ();
use Game::Mahjong::Native  qw(die_at_caller printable);
use IO::Handle             ();
use IO::Select             ();
use POSIX                  qw(WNOHANG);
use Time::HiRes            qw(sleep time);

our $VERSION = '0.50';

my $MARKER  = Game::Mahjong::Contest::Engine::KEEP_RUNNING();
my @SIGNALS = qw(INT TERM HUP QUIT);

sub new {
    my ($class, $command, $time_limit) = @_;
    return bless { command => $command, time_limit => $time_limit }, $class;
}

# Runs the work, and stops the programs among these players however it ends.
sub supervise {
    my ($work, @players) = @_;
    my @programs = grep { ref eq __PACKAGE__ } @players;
    my ($owner, $signal, $is_done, $death) = ($$);
    {
        my $interrupt = sub { ($signal) = @_; _kill($_) for @programs; die "interrupted\n" if !$is_done++ };
        my %handlers  = map { $_ => $interrupt } grep { ($SIG{$_} // q{}) ne 'IGNORE' } @SIGNALS;
        my $signals   = Game::Mahjong::Signals->handle(%handlers, PIPE => 'IGNORE');
        local $@ = undef;
        $death   = $@ if !eval { $work->(); $is_done = 1 };
        $is_done = 1;
        $_->stop for @programs;
    }
    kill $signal, $owner if $signal;
    die $death if defined $death;    ## no critic (RequireCarping)
    return;
}

# `exit` in a Perl player unwinds past `supervise`.
sub DESTROY {
    my ($self) = @_;
    local ($?, $!);                  ## no critic (RequireInitializationForLocalVars)
    return $self->stop;
}

sub _kill {
    my ($self) = @_;
    kill 'KILL', -$self->{pid}, $self->{pid} if $self->{pid} && $self->{owner} == $$;
    return;
}

sub stop {
    my ($self) = @_;
    $self->_kill;
    waitpid $self->{pid}, 0 if $self->{pid} && $self->{owner} == $$;
    delete @{$self}{qw(pid input output)};
    return;
}

# In the child. The pipe for the reason closes by itself if the command starts.
sub _become {
    my ($self, $input, $output, $reason) = @_;
    setpgrp 0, 0;
    local @SIG{ @SIGNALS, 'PIPE' } = ('DEFAULT') x (@SIGNALS + 1);
    POSIX::sigprocmask(POSIX::SIG_SETMASK(), POSIX::SigSet->new);
    POSIX::dup2(fileno $input,  0);
    POSIX::dup2(fileno $output, 1);
    no warnings qw(exec);        ## no critic (ProhibitNoWarnings)
    exec { $self->{command}[0] } @{ $self->{command} } or syswrite $reason, "$!";
    return POSIX::_exit(127);    ## no critic (ProtectPrivateSubs)
}

sub _start {
    my ($self) = @_;
    my $cannot =
        sub { die_at_caller(sprintf q{cannot start '%s': %s}, printable(substr $self->{command}[0], 0, 60), @_) };
    pipe my $its_input,   $self->{input} or $cannot->("$!");
    pipe $self->{output}, my $its_output or $cannot->("$!");
    pipe my $reason,      my $its_reason or $cannot->("$!");

    # The caller may have set PERLIO or $^F, which would give the pipes a layer or leave them open in the child.
    for my $pipe ($its_input, $its_output, $reason, $its_reason, @{$self}{qw(input output)}) {
        binmode $pipe;
        fcntl $pipe, F_SETFD, FD_CLOEXEC if fileno $pipe > 2;
    }

    # No handler may run between the fork and the noting of its child.
    my ($all, $before) = map { POSIX::SigSet->new } 1, 2;
    $all->fillset;
    POSIX::sigprocmask(POSIX::SIG_BLOCK(), $all, $before);
    @{$self}{qw(owner pid)} = ($$, fork);
    my $failure = "$!";
    $self->_become($its_input, $its_output, $its_reason) if defined $self->{pid} && !$self->{pid};
    POSIX::sigprocmask(POSIX::SIG_SETMASK(), $before);
    $cannot->($failure) if !defined $self->{pid};

    close $_ for $its_input, $its_output, $its_reason;
    $self->{input}->blocking(0);
    return sysread($reason, $failure, 200) ? $cannot->($failure) : ();
}

# Writes as much of the request as the pipe takes, and returns the rest. A program need not read all of it.
sub _write {
    my ($self, $unwritten) = @_;
    my $count = syswrite $self->{input}, $unwritten;
    return substr $unwritten, $count if defined $count;
    return $! == EAGAIN || $! == EINTR ? $unwritten : q{};
}

# Sends a request, and reads until the marker, the end of the output or a limit. Returns the output and which it was.
sub _exchange {
    my ($self, $unwritten, $deadline) = @_;
    my $heard = q{};
    while (time < $deadline) {
        $unwritten = $self->_write($unwritten) if length $unwritten;
        delete $self->{input}                  if !length $unwritten && $self->{reads_to_end};
        my @pipes      = map { $_ && IO::Select->new($_) } $self->{output}, length $unwritten ? $self->{input} : undef;
        my $wait       = $deadline - time;
        my ($readable) = IO::Select->select(@pipes, undef, $wait > 0 ? $wait : 0);
        next if !$readable || !@{$readable};

        my $count = sysread $self->{output}, $heard, 65_536, length $heard;
        next if !defined $count && $! == EINTR;
        return ($heard, 'end')    if !$count;
        return ($heard, 'flood')  if length $heard > Game::Mahjong::Contest::Engine::MOST_BYTES();
        return ($heard, 'marker') if $heard =~ /\Q$MARKER\E\r?\n/;
    }
    return ($heard, 'silence');
}

# How a program whose output has ended has failed, as a foul and its detail; nothing if it has not.
sub _failure {
    my ($self, $has_answered, $deadline) = @_;
    delete $self->{input};
    local $? = 0;
    until (waitpid $self->{pid}, WNOHANG) {
        return 'silence' if time >= $deadline;
        sleep 0.0005;
    }
    kill 'KILL', -delete $self->{pid};
    my $status = $? == -1 ? 0 : $?;
    return (crash => 'it was killed by signal ' . ($status & 127)) if $status & 127;
    return (crash => 'it exited with status ' . ($status >> 8))    if $status;
    return $has_answered ? () : (crash => 'it ended without an answer');
}

# Puts the engine's request to the program. Returns its output, how that ended, and any foul with its detail.
sub _ask {
    my ($self, $engine) = @_;
    my $is_fresh = !$self->{pid};

    # As on Botzone, the first answer of a hand has twice the time.
    my $deadline = time + $self->{time_limit} * ($engine->is_new_hand ? 2 : 1);
    $self->_start if $is_fresh;
    my ($heard, $ending) = $self->_exchange($engine->request(!$is_fresh, $self->{time_limit}), $deadline);
    my @foul =
        $ending eq 'end' ? $self->_failure(scalar $heard =~ /\S/, $deadline) : $ending eq 'marker' ? () : $ending;
    $self->stop if !$self->{input} || $ending ne 'marker';
    return ($heard, $ending, @foul);
}

# Gives the engine the program's answer to its request, or its foul.
#
# A program that is kept running needs its input open, and one that reads to the end needs it closed. So the input
# stays open, and a program that is silent on its very first request is tried once more with it closed.
sub answer {
    my ($self, $engine) = @_;
    $self->stop if $engine->is_new_hand;
    my ($heard, $ending, @foul) = $self->_ask($engine);
    if (!$self->{has_been_asked}++ && $ending eq 'silence') {
        $self->{reads_to_end} = 1;
        ($heard, $ending, @foul) = $self->_ask($engine);
        $self->{reads_to_end} = $ending eq 'end';
        @foul = 'silence' if $ending eq 'marker';
    }
    return $engine->respond($heard, @foul);
}

1;
