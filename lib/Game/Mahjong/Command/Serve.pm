package Game::Mahjong::Command::Serve;

# Private: the command that serves the app.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Options qw(refuse);
use Game::Mahjong::Native           qw(die_at_caller);    # XS finds it here, to die at our caller
use Game::Mahjong::Signals          ();

our $VERSION = '0.50';

my $USUAL_PORT = 8144;

sub commands { return (serve => [ \&_serve, qw(port=s listen=s) ]) }

# Rust's threads answer the requests, so this one only waits for a signal.
sub _serve {
    my ($stream, undef, $option, @words) = @_;
    refuse('serve takes options only') if @words;
    my $is_stopped;
    my $stop    = sub { $is_stopped = 1 };
    my $signals = Game::Mahjong::Signals->handle(INT => $stop, TERM => $stop);
    my @where   = ($option->{listen} // '127.0.0.1', $option->{port} // $USUAL_PORT);
    my $address = Game::Mahjong::App::_start_server(@where);                            ## no critic (ProtectPrivateSubs)
    $stream->emit({ text => "The app is at http://$address/\nPress Ctrl-C to stop it.\n" });
    sleep 1 while !$is_stopped;
    return $stream->finish;
}

1;
