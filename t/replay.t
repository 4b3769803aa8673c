#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong::Replay;
use JSON::PP ();
use Test::More;
use TestKit qw(dies_with file_with mahjong mahjong_json slurp);

my $log = slurp('t/fixtures/match.txt');

sub reports { my ($bytes, @options) = @_; return mahjong_json('replay', file_with($bytes), @options) }

my $good = {
    match   => 'made-up',
    ok      => JSON::PP::true,
    winner  => 1,
    points  => 20,
    scores  => [ -8, 44, -28, -8 ],
    problem => undef
};
is_deeply [ reports($_) ], [$good], 'a log replays however it was saved'
    for $log, "\xEF\xBB\xBF" . $log =~ s/\n/ \r\n/gr, $log =~ s/\n\z//r;

for my $case (
    [ 'Play J3',                     'Play J2',                     'line 10: seat 2 cannot discard J2' ],
    [ 'Player 3 Draw W3',            'Player 0 Draw W3',            'line 11: seat 0 cannot draw' ],
    [ 'Draw F1',                     'Draw W3',                     'line 13: this is a fifth W3' ],
    [ 'Hu T9',                       'Hu T8',                       'line 21: seat 1 claims T8' ],
    [ 'Fan 20',                      'Fan 21',                      'line 22: the log gives 21' ],
    [ '44 -28',                      '45 -28',                      'line 23: the log gives the scores' ],
    [ 'Peng B5 Ignore Player 1 CHI', 'Peng B5 Ignore Player 3 CHI', 'line 9: seat 3 cannot chow' ],
    [ 'AnGang',                      'BuGang',                      'line 12: seat 3 cannot declare' ],
    [ 'Wind 1',                      'Wind 7',                      'line 2: a wind is' ],
    [ 'Draw J3',                     "Draw \xFF",                   'line 15: the text is not UTF-8' ],
    [ "Score -8 44 -28 -8\n",        q{},                           'line 22: the log stops' ],
    [ 'Draw J3',                     'Draw ' . 'x' x 2**24,         'line 15: the match is longer than the limit' ],
    )
{
    my ($from, $to, $problem) = @{$case};
    my ($bad, $next) = reports(($log =~ s/\Q$from/$to/r) . $log);
    like $bad->{problem}, qr/^\Q$problem/, $problem;
    is_deeply $next, $good, 'and the next match goes on';
}
is mahjong('replay', file_with(q{}))->{status}, 1, 'a file with no match fails';
like reports('[{"output":{"display":{"action":"INIT","quan":0}}},')->{problem}, qr/^line 1: the JSON is damaged/,
    'cut JSON is placed';
like reports('[{},{"output":{"display":{"action":"TLE","player":2}}}]')->{problem}, qr/^entry 2: forfeit: seat 2/,
    'a forfeit is one';
is_deeply reports($log, qw(--review S))->{review}, [], 'the winner made no slip';
is reports($log =~ s/Play W1/Play F1/r, qw(--review 0))->{review}[0]{place}, 'line 16',
    'breaking thirteen orphans is one';

my $match = Game::Mahjong::Replay->new(file => file_with($log))->next_match;
my @steps = map { $match->next_step } 1 .. 3;
is_deeply [ map { "$_->{seat} $_->{move}{kind} $_->{place}" } @steps ],
    [ '0 discard line 8', '1 chow line 9', '2 pung line 9' ], 'a match is stepped through';
is $steps[0]{view}{drawn}, 14, 'with the view before each move';
dies_with(sub { Game::Mahjong::Replay->new(file => 'no/such') }, 'cannot read');

done_testing;
