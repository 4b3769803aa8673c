#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Carp qw(croak);
use Game::Mahjong::Rules;
use IO::Pty     ();
use IO::Select  ();
use POSIX       ();
use Time::HiRes qw(sleep);
use Test::More;
use TestKit qw(death_of file_with slurp);

# Starts the game on a pseudo-terminal, and returns that, the process, and a sub that reads up to a pattern.
sub launch {
    my @options = @_;
    my $pty     = IO::Pty->new;
    my $pid     = fork // croak "fork: $!";
    if (!$pid) {
        $pty->make_slave_controlling_terminal;
        POSIX::dup2(fileno $pty->slave, $_) for 0 .. 2;
        delete $ENV{NO_COLOR};
        local $ENV{TERM} = 'xterm';
        exec $^X, '-Mblib', 'bin/mahjong', '--seed', 's', @options;
    }
    my $until = sub {
        my ($pattern, $screen) = (@_, q{});
        sysread $pty, $screen, 4096, length $screen while $screen !~ $pattern && IO::Select->new($pty)->can_read(20);
        return $screen;
    };
    return ($pty, $pid, $until);
}

sub echoes {
    my ($pty) = @_;
    my $modes = POSIX::Termios->new;
    $modes->getattr(fileno $pty->slave);
    return $modes->getlflag & POSIX::ECHO() ? 1 : 0;
}

for my $way_out ([ 'Ctrl-C', "\cC" ], [ 'Ctrl-D', "\cD" ], [ 'quit', "quit\n" ]) {
    my ($pty, $pid, $until) = launch();
    my $screen = $until->(qr/> \e\[K/);
    like $screen, qr/\e\[2J.*\e\[3\dm/s, 'a terminal is cleared and coloured';
    is echoes($pty), 0, 'keys are read one by one';
    my @rack = $screen =~ s/\e\[[\d;]*m//gr =~ /\xE2\x94\x82(\w+) ?\xE2\x94\x82/g;
    syswrite $pty, "\e[D\e[D\e[D\e[C\n";
    like $until->(qr/throws.*> /s) =~ s/\e\[[\d;]*m//gr, qr/\(you\) throws $rack[-3]\./, 'the arrow keys choose a tile';
    syswrite $pty, $way_out->[1];
    like $until->(qr/Goodbye/), qr/Goodbye/, "$way_out->[0] ends the game";
    waitpid $pid, 0;
    is_deeply [ $?, echoes($pty) ], [ 1 << 8, 1 ], 'with status 1, and the terminal restored';
}

my $file = file_with(q{}) . '.json';
for my $round (1 .. 15) {
    my ($pty, $pid, $until) = launch('--auto', '--level', 1, '--save', $file);
    sleep 0.01 while !-e $file;
    sleep 0.1 + $round / 300;
    kill 'KILL', $pid;
    waitpid $pid, 0;
    is death_of(sub { Game::Mahjong::Rules->from_json(slurp($file)) }), undef, 'a killed game leaves a save that opens';
    unlink $file;
}

done_testing;
