package Game::Mahjong::Terminal::Save;

# Private: the file of --save. It is a saved game, with the player's seat and the bots' level under one more key.

use 5.016;
use strict;
use warnings;

use File::Basename        qw(dirname);
use Game::Mahjong::Native qw(die_at_caller);
use Game::Mahjong::Rules  ();

our $VERSION = '0.10';

# Enough for from_json to see that a file is past its limit.
my $MOST_BYTES = 17 * 1024 * 1024;

sub _fail {
    my ($verb, $path) = @_;
    return die_at_caller("Game::Mahjong::Terminal: cannot $verb $path: $!");
}

# Returns the game and its settings, or nothing if there is no such file.
sub load {
    my ($path) = @_;
    die_at_caller('Game::Mahjong::Terminal: save must be the name of a file') if ref $path || $path !~ /\A[^\0\n]+\z/;
    return                                                                    if !-e $path;
    open my $in, '<:raw', $path or _fail('read', $path);
    defined read $in, my $json, $MOST_BYTES or _fail('read', $path);
    close $in;
    my $game = Game::Mahjong::Rules->from_json($json);
    require JSON::PP;
    my $settings = JSON::PP->new->decode($json =~ s/\A\xEF\xBB\xBF//r)->{terminal};
    return ($game, ref $settings eq 'HASH' ? $settings : {});
}

# Writes beside the file and renames, so that the file is whole at every moment.
sub store {
    my ($path, $game, $seat, $level) = @_;
    require File::Temp;
    my $draft = eval { File::Temp->new(DIR => dirname($path), TEMPLATE => '.mahjong-XXXXXX') } or _fail('write', $path);
    my $json  = $game->to_json =~ s/}\z/,"terminal":{"seat":$seat,"level":$level}}\n/r;
    my $done  = print {$draft} $json;
    _fail('write', $path) if !($done && close($draft) && rename($draft->filename, $path));
    $draft->unlink_on_destroy(0);
    return;
}

1;
