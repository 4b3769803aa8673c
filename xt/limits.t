#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Test::More;
use TestKit qw(run);

# Runs under caps of 400 MB and 20 seconds, with the input from a shell command.
sub capped {
    my ($input, @arguments) = @_;
    my $run = run(q{}, 'sh', '-c', "ulimit -v 400000; $input | timeout 20 \"\$@\"", 'sh', $^X, @arguments);
    return $run->{out} . $run->{err};
}

sub blanks { my ($count) = @_; return "head -c $count /dev/zero | tr '\\0' ' '" }

my @convert = qw(bin/mahjong convert --to codes --jobs 1);
is capped('(printf 1m; ' . blanks(4094) . ')', @convert), "m1\n", 'a line at the limit is read';
like capped('(' . blanks(1_000_000_000) . '; echo; echo 2m)', @convert), qr/\Am2\n.*line 1: .*4 KiB/,
    'one of a gigabyte is refused, and the run goes on';

my @replay = qw(bin/mahjong replay --jobs 1);
like capped('(cat t/fixtures/match.txt; ' . blanks(16_770_000) . ')', @replay), qr/: ok/,
    'a match just under the limit replays';
like capped("(echo Match big; yes 'Player 0 Draw W1' | head -c 16770000)", @replay), qr/FAILED/,
    'so does one of many records';
like capped("($_; " . blanks(1_000_000_000) . ')', @replay), qr/16 MiB/, 'one of a gigabyte is refused'
    for 'echo Match big', 'echo [';

for my $case (
    [ 'Game::Cube::Algorithm->from_string("R U " x 262_144)->count',                      qr/^524288$/ ],
    [ 'Game::Cube::Algorithm->from_string("R U " x 25_000_000)->code',                    qr/text_too_long/ ],
    [ 'Game::Cube::Algorithm->from_string("(R U)500000", lenient => 1)->simplify->order', qr/^21$/ ],
    [ 'Game::Cube::Algorithm->from_string("((R U)9999)9999", lenient => 1)->code',        qr/too_many_turns/ ],
    [ 'Game::Cube::Algorithm->from_string("(" x 32 . "R" . ")" x 32, lenient => 1)',      qr/^R$/ ],
    [ 'Game::Cube::Algorithm->from_string("(" x 1_000_000, lenient => 1)->code',          qr/nested_too_deep/ ],
    [ 'Game::Mahjong::Notation::check("1" x 100_000_000)->{message}',                     qr/4 KiB/ ],
    [
        'Game::Mahjong::Rules->from_json(Game::Mahjong::Rules->new(seed => 1)->to_json . " " x 16_770_000)->seed',
        qr/^1$/
    ],
    [ 'Game::Mahjong::Rules->from_json("[" x 16_770_000)',  qr/damaged/ ],
    [ 'Game::Mahjong::Rules->from_json("{" x 100_000_000)', qr/16 MiB/ ],
    )
{
    like capped('true', '-MGame::Mahjong', '-MGame::Cube::Algorithm', '-e', "print $case->[0]"), $case->[1], $case->[0];
}

done_testing;
