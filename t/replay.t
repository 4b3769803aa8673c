#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use JSON::PP ();
use Test::More;
use TestKit qw(dies_with file_with mahjong mahjong_json mahjong_ok play_out slurp);

my $log = slurp('t/fixtures/match.txt');

sub reports { my ($bytes, @options) = @_; return mahjong_json('replay', file_with($bytes), @options) }

my $good = {
    match  => 'made-up',
    ok     => JSON::PP::true,
    winner => 1,
    from   => 2,
    by     => 'discard',
    fans   => [
        map { { key => $_->[0], points => $_->[1], times => 1 } } [ pure_straight => 16 ],
        [ concealed_hand    => 2 ],
        [ mixed_double_chow => 1 ],
        [ one_voided_suit   => 1 ]
    ],
    points  => 20,
    rules   => 'botzone',
    scores  => [ -8, 44, -28, -8 ],
    problem => undef
};
is_deeply [ reports($_) ], [$good], 'a log replays however it was saved'
    for $log, "\xEF\xBB\xBF" . $log =~ s/\n/ \r\n/gr, $log =~ s/\n\z//r;

for my $case (
    [ 'Play J3',                              'Play J2',             'line 10: seat 2 cannot discard J2' ],
    [ 'Player 3 Draw W3',                     'Player 0 Draw W3',    'line 11: seat 0 cannot draw' ],
    [ 'Draw F1',                              'Draw W3',             'line 13: this is a fifth W3' ],
    [ 'Hu T9',                                'Hu T8',               'line 21: seat 1 claims T8' ],
    [ 'Fan 20',                               'Fan 21',              'line 22: the log gives 21' ],
    [ '44 -28',                               '45 -28',              'line 23: the log gives the scores' ],
    [ 'Player 2 Peng B5 Ignore Player 1 CHI', 'Player 3 Chi',        'line 9: seat 3 cannot chow' ],
    [ 'AnGang',                               'BuGang',              'line 12: seat 3 cannot declare' ],
    [ 'Wind 1',                               'Wind 7',              'line 2: a wind is' ],
    [ 'Draw J3',                              "Draw \xFF",           'line 15: the text is not UTF-8' ],
    [ "Score -8 44 -28 -8\n",                 q{},                   'line 22: the log stops' ],
    [ 'Draw J3',                              'Draw ' . 'x' x 2**24, 'line 15: the match is longer than the limit' ],
    )
{
    my ($from, $to, $problem) = @{$case};
    my ($bad, $next) = reports(($log =~ s/\Q$from/$to/r) . $log);
    like $bad->{problem}, qr/^\Q$problem/, $problem;
    is_deeply $next, $good, 'and the next match goes on';
}
is_deeply [ reports($log =~ s/Player 1 CHI/Player 3 CHI/r) ], [$good], 'a claim that lost is not examined';

my $json = slurp('t/fixtures/match.json');

sub outcomes {
    my ($bytes) = @_;
    return [ map { [ @{$_}{qw(ok scores)} ] } reports($bytes) ];
}
my $won = [ JSON::PP::true, $good->{scores} ];
is_deeply outcomes($_), [$won], 'a JSON log replays'
    for $json, qq({"players":[{"name":"a"}],"logs":$json}), $json =~ s/20, -3, -3/20, 9, -3/r;
is_deeply outcomes("$json$json\n$log"), [ ($won) x 3 ], 'and so do several in one stream';
like reports($json =~ s/-3, 20/-3, 21/r)->{problem}, qr/^entry 15: .*canHu/, q{the judge's points are compared};
is_deeply outcomes($json =~ s/"HU", "player": 1/"WA", "player": 2/r), [ [ JSON::PP::false, [ 10, 10, -30, 10 ] ] ],
    'a forfeit has its scores';
like reports($json =~ s/"GANG"/"BUHUA"/r)->{problem}, qr/matches with flowers are not read/, 'a flower is no forfeit';

my $name = "\e[2J" . 'x' x 70;
is reports($log =~ s/made-up/$name/r)->{match}, $name, q{JSON holds a match's real name};
unlike mahjong_ok('replay', file_with($log =~ s/made-up/$name/r)), qr/\e/, 'and a terminal gets it as text';
my $path = file_with($log, file_with(q{}) . "\xE7\x89\x8C\xE8\xB0\xB1.txt");
ok(Game::Mahjong::Replay->new(file => $path)->next_match->ok, 'a path keeps its bytes');

my @decisions = reports($log, '--steps');
is_deeply [ map { "$_->{match} $_->{seat} $_->{move}{kind} $_->{view}{seat}" } @decisions[ 0, 2, -1 ] ],
    [ 'made-up 0 discard 0', 'made-up 2 pung 2', 'made-up 1 win 1' ], '--steps gives each decision with its view';
is Game::Mahjong::Search::best($decisions[-1]{view}, 4)->{kind}, 'win', 'which a bot can read';

my $game =
    play_out(Game::Mahjong::Rules->new(seed => 'log', table => 'duplicate', prevailing => 'W', rules => 'botzone'), 3);
utf8::encode(my $written = $game->to_botzone);
is_deeply outcomes($_), [ [ JSON::PP::true, $game->totals ] ], 'our own logs and saves replay'
    for $written, $game->to_json;
dies_with(sub { Game::Mahjong::Rules->new(seed => 's')->to_botzone }, 'duplicate table');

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

my $scores  = mahjong_json('replay', 't/fixtures/match.txt')->{scores};
my @changed = mahjong_json(qw(replay --steps t/fixtures/match.txt));
is_deeply [ map { $_->{change} } @changed ], [ map { $scores->[ $_->{seat} ] } @changed ],
    q{each step has its seat's change};

done_testing;
