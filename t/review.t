#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Review qw(:all);
use JSON::PP              qw(decode_json encode_json);
use List::Util            qw(sum);
use Test::More;
use TestKit qw(file_with mahjong mahjong_json mahjong_ok play_out slurp);

my ($strong, $weak) = map { play_out(Game::Mahjong::Rules->new(seed => 's', hand_no => 16), $_) } 4, 1;
is_deeply [ @{ review($strong, 2) }{qw(lost mistakes)} ], [ 0, 0 ], 'level 4 loses nothing in a last hand';
is review(play_out(Game::Mahjong::Rules->new(seed => 's', table => 'duplicate'), 4), 2)->{agreement}, 1,
    'and in any other it agrees with itself';

my $review    = review($weak, 2);
my @decisions = @{ $review->{decisions} };
ok $review->{agreement} < 1 && $review->{mistakes} > 0,    'level 1 does not';
ok scalar(grep { $_->{move}{kind} eq 'pass' } @decisions), 'its answers to discards are judged too';
cmp_ok abs($review->{lost} - sum(map { $_->{lost} } @decisions)), '<', 0.01, 'the loss is that of its decisions';
is_deeply [ grep { $_->{mistake} && $_->{lost} < 0.5 } @decisions ], [], 'and a small one is no mistake';

my $first_hand = play_out(Game::Mahjong::Rules->new(seed => 's', table => 'duplicate'), 1);
my @graded     = map { @{ review($first_hand, $_, effort => 'quick')->{decisions} } } 0 .. 3;
my $grade_of   = sub { $_[0] < 0.5 ? 'close' : $_[0] < 2 ? 'slip' : $_[0] < 6 ? 'mistake' : 'blunder' };
is_deeply [ map { $_->{grade} =~ s/best/close/r } @graded ], [ map { $grade_of->($_->{lost}) } @graded ],
    'the grade of a quick review follows from the loss';
is_deeply [ map { $_->{mistake} } @graded ], [ map { $_->{lost} >= 0.5 ? 1 : 0 } @graded ],
    'a mistake is a loss of half a point or more, and every such loss is one';
my $gap_of = sub {
    my ($decision) = @_;
    my ($made)     = grep { eq_hash($_->{move}, $decision->{move}) } @{ $decision->{options} };
    return $decision->{options}[0]{value} - $made->{value};
};
is_deeply [ grep { abs($_->{lost} - 0.8 * $gap_of->($_)) > 0.001 } @graded ], [], 'a loss is four fifths of the gap in value';
is_deeply [ map { $_->{versus}{move} } grep { $_->{mistake} } @graded ],
    [ map { $_->{move} } grep { $_->{mistake} } @graded ],
    'and the reason is against the move that was made';

my $saved = file_with($weak->to_json =~ s/}\z/,"terminal":{"seat":2,"level":1}}/r);
is_deeply [ map { @{$_}{qw(seat lost)} } mahjong_json('review', $saved) ], [ 2, $review->{lost} ],
    q{a save is reviewed for its player};
my $heading = qr/seat 2: \d+% agreement.* lost a hand.*\n  Hand 16, turn .*\n/;
like mahjong_ok('review', $saved), qr/$heading(?:    [! ] .*\n)*    Played: .*\n    Better: /, 'with the costliest';

my ($costliest) = sort { $b->{lost} <=> $a->{lost} } grep { $_->{mistake} } @decisions;
like mahjong_ok('review', $saved), qr/\n  Hand 16, turn @{[ $costliest->{turn} - 1 ]},/,
    'whose turn people see as advice gives it: the discards already made';

my $log = slurp('t/fixtures/match.txt');
is_deeply [ map { "$_->{match} $_->{seat}" } mahjong_json('review', file_with($log)) ],
    [ map { "made-up $_" } 0 .. 3 ], 'a log for all four';
is scalar(() = mahjong_json(qw(review --match other), file_with($log . $log =~ s/made-up/other/r))), 4,
    'or for one match of many';
my $damaged = mahjong(qw(review --seat E --json), file_with($log =~ s/Play W1/Play W2/r));
like $damaged->{err}, qr/made-up: FAILED at line 16/, 'a damaged log has its fault named';
is_deeply [ $damaged->{status}, scalar @{ decode_json($damaged->{out})->{decisions} } ], [ 1, 1 ],
    'and is reviewed up to there';

my $name = qq{</script><b>"'\e\x{0}/*DATA*/<!--};
my $site = file_with(
    '{"players":' . encode_json([ ({ name => $name }) x 4 ]) . ',"logs":' . slurp('t/fixtures/match.json') . '}');
my $older = '<!doctype HTML><p>older';
my $page  = file_with($older);
unlike mahjong_ok('review', $site, '--html', $page), qr/\e/, q{a player's name stays text on a terminal};
my ($data) = slurp($page) =~ m{<script type="application/json" id="data">([^<]*)</script>};
is decode_json($data)->{reviews}[3]{who}, $name, 'and in the page';
unlike slurp($page), qr/\b(?:src|href)="[^#]|url[(]|\@import/, 'which loads nothing';

my $game = slurp($saved);
is_deeply [ mahjong(@{$_})->{status}, slurp($saved) ], [ 2, $game ], 'a page never replaces a saved game'
    for [ qw(review --html), $saved, $site ], [ \$game, qw(review --html), $saved ];
is mahjong('review', $site, '--html', file_with(q{}))->{status}, 0, 'but may fill an empty file';

chmod 0444, file_with($older, $page);
is_deeply [ mahjong('review', $site, '--html', $_)->{status}, slurp($page) ], [ 2, $older ],
    'a page that cannot be written changes nothing'
    for $page, "$page/under", $site;

done_testing;
