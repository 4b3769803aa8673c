#!perl

# Progress over many games.

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Review qw(review);
use Game::Mahjong::Stats  qw(stats);
use File::Temp            qw(tempdir);
use JSON::PP              qw(decode_json);
use List::Util            qw(sum);
use Test::More;
use TestKit qw(file_with mahjong mahjong_json mahjong_ok play_out slurp);

my $game    = play_out(Game::Mahjong::Rules->new(seed => 'stats'), 2);
my @players = stats($game, undef, effort => 'quick');
my @ends    = @{ $game->history };
is_deeply [ map { [ @{$_}{qw(games hands)} ] } @players ], [ ([ 1, 16 ]) x 4 ], 'each seat has its figures';
for my $seat (0 .. 3) {
    my @won = grep { ($_->{winner} // -1) == $seat } @ends;
    is_deeply [ @{ $players[$seat] }{qw(wins self_drawn dealt_in)} ],
        [ scalar @won, scalar(grep { $_->{by} eq 'self' } @won), scalar(grep { ($_->{from} // -1) == $seat } @ends) ],
        "seat $seat has the results of the game's history";
}
is sum(map { $_->{table_points} } @players), 7, 'the table points are shared out';
cmp_ok abs(16 * $players[0]{mean_score} - $ends[-1]{totals}[0]), '<', 0.01, 'the mean score is the total over the hands';
cmp_ok abs(16 * sum(values %{ $players[0]{themes} }) - review($game, 0, effort => 'quick')->{lost_in_mistakes}), '<', 0.1,
    'the themes add up to the mistakes of the review';

my ($saved, $damaged) = map { file_with($_) } $game->to_json, '{"format":';
my $run = mahjong(qw(stats --json --quick), $saved, $damaged, 't/fixtures/match.txt');
like $run->{err}, qr/\S/, 'a damaged file is named';
my @printed = map { decode_json($_) } split /\n/, $run->{out};
is sum(map { $_->{hands} } @printed), 4 * 17, 'and the rest are counted';
like mahjong_ok(qw(stats --quick), $saved), qr/1 game, 16 hands.*Won \d+% \(\d+% to \d+%\).*Mistakes by theme/s, 'people get rates with intervals';
like mahjong_ok(qw(stats --quick --lang zh), $saved), qr/和牌率.*失误类型/s, 'in Chinese too';
unlike mahjong_ok(qw(stats t/fixtures/match.txt)), qr/costliest/, 'one hand names no theme';

mahjong(\"quit\n", qw(play --minimum 4 --seed p --save), my $practice = "$saved-practice");
file_with(play_out(Game::Mahjong::Rules->from_json(slurp($practice)), 2)->to_json, $practice);
is_deeply [ sort map { "$_->{minimum} $_->{games}" } mahjong_json(qw(stats --quick --seat 0), $saved, $practice) ], [ '4 1', '8 1' ],
    'practice games are kept apart';
my $before = slurp($saved);
like mahjong(qw(play --minimum 4 --save), $saved)->{err}, qr/minimum.* 8/, 'and a real game does not become one';
is slurp($saved), $before, 'or change';

my $logs = tempdir(CLEANUP => 1);
mahjong_ok(qw(match --games 4 --table duplicate --levels), '3,2,1,1', '--log', $logs);
is_deeply [ map { $_->{hands} } grep { $_->{player} =~ /level 3/i } mahjong_json('stats', $logs) ], [4],
    'a player of a match is followed from seat to seat';

my @evenings = map { file_with($_) } "players,Ann,Bob,Cy,Di\ntotal,30,10,-10,-30\n",
    "players,Ann,Bob,Cy,Eve\ntotal,10,-10,-30,30\n", "players,Anne,Bob,Cy,Di\ntotal,-30,30,10,-10\n";

sub ranked {
    my ($rank) = @_;
    my $ranking = decode_json(mahjong(qw(sheet --standings --json --rank), $rank, @evenings)->{out});
    return [ map { [ @{$_}{qw(player ranked_by)} ] } @{ $ranking->{standings} }[ 0 .. 2 ] ];
}
is_deeply ranked('mean'),   [ [ Eve => 4 ], [ Ann => 3 ], [ Bob => 2.333 ] ], 'a season can be ranked by the mean';
is_deeply [ map { $_->[1] } @{ ranked('best=2') } ], [ 6, 6, 4 ], 'or by the best games';
$run = mahjong(qw(sheet --standings --rank mean), @evenings);
like $run->{out}, qr/^ +2 +Ann +2 +6 +\+40 +3 +4 +2 +-$/m, 'with a column for each file';
ok $run->{err} =~ /Anne/ && $run->{err} !~ /Eve|Di/, 'only a name that is close to another is doubted';
like mahjong(qw(sheet --rank best=0), @evenings)->{err}, qr/sum, mean or best=N/, 'another way is refused';

done_testing;
