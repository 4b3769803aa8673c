#!/usr/bin/perl

# Four seats behind a JSON interface. Each run answers one request, as a web server's handler would, and the game
# lives in a file between them:
#
#   echo '{"new":"any seed"}' | perl examples/json-table.pl game.json
#   echo '{"seat":0,"since":0}' | perl examples/json-table.pl game.json
#   echo '{"seat":0,"move":{"kind":"discard","tile":"m5"}}' | perl examples/json-table.pl game.json
#
# An answer holds only what that seat may know. A real server must also check who is asking.

use 5.016;
use strict;
use warnings;
use autodie;

use Fcntl qw(LOCK_EX);
use Game::Mahjong;
use JSON::PP ();

my $path    = shift // die "give the path of the game's file\n";
my $json    = JSON::PP->new->utf8->canonical->convert_blessed;
my $request = $json->decode(do { local $/ = undef; <> });

open my $lock, '>', "$path.lock";    ## no critic (RequireBriefOpen)
flock $lock, LOCK_EX;

sub load {
    open my $in, '<', $path;
    my $saved = do { local $/ = undef; <$in> };
    close $in;
    return Game::Mahjong::Rules->from_json($saved);
}

sub store {
    my ($game) = @_;
    open my $out, '>', "$path.new";
    print {$out} $game->to_json;
    close $out;
    return rename "$path.new", $path;
}

my $game = defined $request->{new} ? Game::Mahjong::Rules->new(seed => $request->{new}) : load();
my ($seat, %answer) = ($request->{seat});
$answer{outcome} = $game->apply($seat, $request->{move}) if $request->{move};
store($game) if defined $request->{new} || $answer{outcome} && !$answer{outcome}->error;

if (($seat // q{}) =~ /\A[0-3]\z/) {
    $answer{view}   = Game::Mahjong::Search::view_of($game, $seat);
    $answer{events} = [ $game->events_for($seat, $request->{since}) ];
}
say $json->encode(\%answer);
