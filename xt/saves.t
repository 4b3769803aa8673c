#!perl

# Saved games of the outside data, in the terminal.

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Test::More;
use TestKit qw(corpus file_with mahjong mahjong_json slurp);

# Returns the screen, and the saved game's path.
sub resume {
    my ($name, $typed) = @_;
    my $path = file_with(slurp(corpus("saves/$name.json")));
    return (mahjong(\$typed, 'play', '--save', $path)->{out}, $path);
}

my ($screen) = resume('last-of-four', "hint\n");
like $screen, qr/Hand 4 of 4/, 'a short game shows its own length';

my ($hinted) = $screen =~ /^Hint: ([^.,]+)/m;
my (undef, $path) = resume('last-of-four', "$hinted\n");
my ($latest) = reverse @{ mahjong_json(qw(review --quick), $path)->{decisions} };
is_deeply [ @{$latest}{qw(hand_no mistake)} ], [ 4, JSON::PP::false ], 'a hint that is followed is no mistake';

($screen) = resume('deals-in', "6s\n");
my @winners = $screen =~ /: (\w+ [(]\w+[)]) wins/g;
is_deeply \@winners, [ ($winners[0]) x 2 ], 'the winner of the last hand and of the game has one name';

like((resume('short-drawn',       q{}))[0],    qr/Your hand is complete with/, 'a hand that is short says so when drawn');
like((resume('short-offered',     q{}))[0],    qr/completes your hand, but/,   'when its tile is on offer');
like((resume('short-unclaimable', "2m\n"))[0], qr/went by/,                    'and when that goes by');

done_testing;
