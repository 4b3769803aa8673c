#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Review qw(review);
use File::Temp            qw(tempdir);
use JSON::PP              qw(decode_json encode_json);
use List::Util            qw(first);
use Storable              qw(dclone);
use Test::More;
use TestKit qw(file_with mahjong mahjong_json mahjong_ok slurp);

# The same play as hand N of a session, with the players in the seats that this hand gives them.
sub hand {
    my ($index, @names) = @_;
    my $hand = decode_json(slurp('t/fixtures/tziakcha.json'));
    @{ $hand->{step} }{qw(i p)} = ($index, [ map { { n => $_, s => 0 } } @names ]);
    return $hand;
}
my @hands   = (hand(0, qw(Ann Bo Cy Di)), hand(1, qw(Bo Cy Di Ann)), hand(2, qw(Cy Di Ann Bo)));
my $session = file_with(encode_json({ sessionId => 'league', records => \@hands }));

my $scores = $hands[0]{step}{s};
is_deeply [ map { [ !!$_->{ok}, $_->{scores} ] } mahjong_json('replay', $session, 't/fixtures/salasasa.json') ],
    [ ([ 1, $scores ]) x 4 ], 'each hand of either site is one match';

my @reviews = mahjong_json('review', $session);
is_deeply [ map { "$_->{match} $_->{seat} $_->{player} $_->{hands}" } @reviews ],
    [ 'league 0 Ann 3', 'league 1 Bo 3', 'league 2 Cy 3', 'league 3 Di 3' ], 'a review follows each player';
my $moves_in = sub {
    my ($review, $hand_no) = @_;
    return [ map { $_->{move} } grep { $_->{hand_no} == $hand_no } @{ $review->{decisions} } ];
};
is_deeply $moves_in->($reviews[0], 2), $moves_in->($reviews[3], 1), 'into the seat that another had before';

my @files = map { file_with(encode_json($_)) } reverse @hands;
is_deeply [ map { $_->{decisions} } mahjong_json(qw(review --player bo), @files) ], [ $reviews[1]{decisions} ],
    'the files of one session make one game, in any order';
is mahjong(qw(review --player Eve), $session)->{status}, 2, 'a player who is not there is refused';
my $rematch = file_with(encode_json({ sessionId => 'cup', records => \@hands }));
like mahjong_ok('review', $session, $rematch), qr/^All games\n.*^  Ann +2 +6 /ms,
    'several games end with a row for each player';
for my $copy ($session, $files[1]) {
    my $twice = mahjong(qw(review --json --player Ann), $session, $copy);
    is_deeply [ $twice->{status}, decode_json($twice->{out})->{hands} ], [ 0, 3 ],
        'a hand that is given twice counts once';
    like $twice->{err}, qr/warning: .* has been given already/, 'with a warning';
}
unlike mahjong_ok('review', 't/fixtures/match.txt'), qr/^  Hand \d/m, 'a single match has no hand number';

$hands[1]{step}{a}[5] = [ 2, 999 ];
my $damaged = mahjong(qw(review --json --player Ann), file_with(encode_json(\@hands)));
like $damaged->{err}, qr/FAILED at hand 2, action 6/, 'a fault is named with its hand and action';
is_deeply $moves_in->(decode_json($damaged->{out}), 3), $moves_in->($reviews[0], 3), 'and the next hand goes on';

sub page_of {
    my @paths = @_;
    mahjong(qw(review --html), my $page = file_with(q{}), @paths);
    return decode_json(slurp($page) =~ m{id="data">([^<]*)</script>} ? $1 : q{});
}
my $mixed = page_of(file_with(encode_json([ $hands[0], { script => 'AAAA' }, $hands[2] ])), file_with('{"hello":1}'));
like encode_json($mixed->{reviews}[0]{problems}), qr/#2: the script is damaged/,         'the page names a hand that is lost';
like encode_json($mixed->{omissions}),      qr/was not read.*no record of a game/, 'and a file that is no record';
is_deeply [ map { $_->{table_points} } @{ $mixed->{reviews}[0]{steps}[-1]{placings} } ], [ (undef) x 4 ],
    'a part of a game awards no table points';
like mahjong('replay', file_with('{"hello":1}'))->{out}, qr/: FAILED: this is JSON, but/, 'a whole file has no place';

my $called = hand(0, qw(Ann Bo Cy Di));
my $caller = first { $scores->[$_] < 0 } 0 .. 3;
splice @{ $called->{step}{a} }, 0, 0, [ 16 * $caller + 6, 0 ];
$called->{step}{b} = 1 << (first { $scores->[$_] > 0 } 0 .. 3) | 256 << $caller;
my $name = (qw(Ann Bo Cy Di))[$caller];
like mahjong_ok(qw(review --player), $name, file_with(encode_json($called))),
    qr/nothing to judge\n  In hand 1, $name called a false win/, 'a false win is named with its player';

my $replay  = Game::Mahjong::Replay->new(file => $session);
my @matches = map { $replay->next_match } 1 .. 3;
is_deeply dclone($matches[2])->players, [qw(Cy Di Ann Bo)], 'from Perl each hand is a match, which can be frozen';
is review(\@matches, 'Cy')->{lost}, $reviews[2]{lost}, 'and a list of them is reviewed for a player';

is_deeply [ map { scalar(mahjong_json($_, $session))->{rules} } qw(replay review) ], [ ('botzone') x 2 ],
    'a site names its rules';
is_deeply [ map { scalar(mahjong_json($_, qw(--rules wmo), $session))->{rules} } qw(replay review) ], [ ('wmo') x 2 ],
    'and --rules overrides them';

my $folder = tempdir(CLEANUP => 1);
file_with(encode_json($_), "$folder/hand-$_->{step}{i}.json") for @hands[ 0, 2 ];
file_with("\xFF\xD8", "$folder/photo.jpg");
is scalar(grep { $_->{ok} } mahjong_json('replay', $folder)), 2, 'a folder is read';
like mahjong('replay', file_with($_->[0]))->{out}, $_->[1], 'a file is called what it is'
    for [ q{}, qr/empty/ ], [ '{"format":"png"}', qr/this is JSON, but/ ];

done_testing;
