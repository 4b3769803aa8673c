#!perl

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Encode qw(encode_utf8);
use Game::Mahjong::Sheet;
use Test::More;
use TestKit qw(dies_with file_with mahjong mahjong_json mahjong_ok);

my $clean = <<'CSV';
players,A,B,C,D
win,B,A,12
win,C,self,9
draw
short,A
penalty,D,5
win,D,C,"123m 456p 789s 234m 55p ; win=5p"
CSV

sub result_of {
    my ($text) = @_;
    my $result = mahjong_json('sheet', file_with(encode_utf8($text)));
    delete $result->{file};
    return $result;
}

# A: -20 -17 -30 -8. B: 36 -17 10 -8. C: -8 51 10 -21. D: -8 -17 10 -5 37.
my $result = result_of($clean);
is_deeply [ @{$result}{qw(totals places table_points)} ], [ [ -75, 21, 32, 17 ], [ 4, 2, 1, 3 ], [ 0, 2, 4, 1 ] ],
    'a sheet adds up';
is_deeply(Game::Mahjong::Sheet->from_file(file_with($clean))->totals, $result->{totals}, 'from Perl too');
is_deeply result_of($_), $result, 'and however a spreadsheet saves it'
    for $clean =~ tr/,/;/r,   $clean =~ tr/,/\t/r, $clean =~ s/,/，/gr, "\x{FEFF}" . $clean =~ s/\n/,,\r\n/gr,
    $clean     =~ tr/\n/\r/r, $clean =~ s/win,C,self,9/ｗｉｎ,C,ｓｅｌｆ,９/r,
    "Players of the Tuesday club\n,,\n" . $clean =~ s/\n/\n\n/gr,
    $clean                                       =~ s/^(\w+),(\w+)/"\U$1","$2"/mgr =~ s/,12/, 12.0 /r;
is_deeply result_of("players,Éva,李 明,C,D\nwin,éVA,李  明,8\n")->{totals}, [ 32, -16, -8, -8 ], 'names are in any script';
is result_of("players,A,B,C,D\n" . "draw\n" x 4 . "win,A,B,123m 456p 789s 55p SSS\n")->{hands}[4]{points}, 14,
    'a written hand takes its winds from the sheet';

for my $case (
    [ 'win,E,A,8',                             qr/line 9: there is no player 'E'/ ],
    [ 'win,A,B,7',                             qr/line 9: a win needs 8 points/ ],
    [ 'win,A,B,234m 234p 456s 789s 55p F1 F2', qr/line 9: a win needs 8 points/ ],
    [ 'win,A,B,123m 456p 789s 234m 56p',       qr/line 9: the winning hand is not complete/ ],
    [ "false,A\nwin,A,B,8",                    qr/line 10: 'A' has called falsely/ ],
    [ "draw\n" x 13,                           qr/line 21: .* a 17th/ ],
    [ 'win,A,B',                               qr/line 9: the row must be win,WINNER,FROM,POINTS/ ],
    [ qq{# note,"sorry\nwin,B,A,12},           qr/line 9: a quote opens here/ ],
    [ qq{draw,"# a\nwin,B,A,12\n# b"},         qr/line 9: a quote opens here/ ],
    [ 'win,B,A,"123m 456p 789s 234m 5p"',      qr/line 9: .* add the winning tile/ ],
    [ 'total,10,-10,0,0',                      qr/line 9: a table has either its hands or one row of totals/ ],
    [ 'wn,A,B,8',                              qr/line 9: there is no row 'wn'/ ],
    [ "draw,\xFF",                             qr/line 9: the text is not UTF-8/ ],
    [ 'x' x 2**20,                             qr/the sheet is longer than the limit/ ],
    )
{
    my $file = file_with("$clean\n$case->[0]");
    my $run  = mahjong('sheet', $file);
    like "$run->{status} $run->{out}$run->{err}", qr/\A1 mahjong: \Q$file\E: $case->[1]/,
        'a bad row is refused with its file and line';
}
dies_with(sub { Game::Mahjong::Sheet->new(players => [qw(A a B C)]) }, 'four different names');
dies_with(sub { Game::Mahjong::Sheet->from_csv("${clean}draw,A") },    'line 8: the row must be draw');

my @files = map { file_with($_) } $clean, "players,=A1,d,\@x,b\nwin,d,b,8\n";
is_deeply [ map { "$_->{player} $_->{table_points} $_->{score}" }
        @{ (mahjong_json('sheet', @files))[2]{standings} }[ 0 .. 2 ] ],
    [ 'D 5 49', 'C 4 32', 'B 2 5' ], 'several sheets have standings';
my $csv = mahjong_ok(qw(sheet --csv), @files);
ok $csv =~ /,'=A1,/ && $csv !~ /(?:^|,)[=@]/m, 'and no name in our CSV is a formula';

is substr(mahjong_ok(qw(sheet --csv --bom), @files), 0, 5), "\x{FEFF}hand", '--bom writes a byte-order mark';

my $evening = <<'CSV';
Table 1
players,Ann,Bo,Cy,Nils,"# by the window,
with the new tiles"
penalty,Bo,5
total,120,-40,-30,-50,,# checked
Table 2
players,Ann,Bo,Cy,Nilse
total,+10,−10,0.00,0
players,Ann,Bo,Cy,Nils
win,Ann,Bo,8,# a note
players,Di,Ed,Fay,Gus
CSV
my $run = mahjong(qw(sheet --standings --json), file_with(encode_utf8($evening)));
is_deeply [ map { "@{$_}{qw(player games score)}" } @{ JSON::PP::decode_json($run->{out})->{standings} } ],
    [ 'Ann 3 162', 'Cy 3 -38', 'Nilse 1 0', 'Nils 2 -58', 'Bo 3 -71' ], 'an evening of totals fits one file';
like $run->{err}, qr/warning: .*line 11: no hands and no totals/, 'a blank table is left out, with a warning';
like $run->{err}, qr/most players have 3 games, but 'Nils' has 2, 'Nilse' has 1/, 'and a misspelt name shows';
is $run->{status}, 0, 'which is no failure';
like mahjong('sheet', map { file_with($clean) } 1, 2)->{err},     qr/the same players and totals as/, 'so does a copy';
like mahjong('sheet', $files[0], $files[0] =~ s{/}{/./}r)->{err}, qr/named twice/, 'one file twice is refused';
dies_with(sub { Game::Mahjong::Sheet->from_csv("players,A,B,C,D\ntotal,10,0,0,0") }, 'add up to +10, not 0');
dies_with(sub { Game::Mahjong::Sheet->from_csv($evening) },                          'line 7: a second table');

is_deeply [ map { result_of("players,A,B,C,D\nwin,B,A,$_\n")->{hands}[0]{points} } '"Mixed Straight, All Chows"',
    'mixed straight,all chows', '花龙 平和', 'Mixed Straight + Flower Tiles x2' ], [ (10) x 4 ], 'a win may list its fans';
dies_with(sub { Game::Mahjong::Sheet->from_csv("players,A,B,C,D\n$_->[0]") }, $_->[1])
    for [ 'win,B,A,"Full Flush, No Honours"', 'Full Flush and No Honors cannot both count' ],
    [ 'win,B,A,"Mixed Straight, All Chowz"', 'nearest: All Chows' ], [ 'deduct,A,-1', 'from 0 to 100' ],
    [ "draw\nend\ndraw", 'the game has ended' ];
dies_with(sub { Game::Mahjong::Sheet->from_csv('players,A,B,C') }, 'needs four players, and this has three');
is_deeply result_of("${clean}deduct,c,0.5\n")->{table_points}, [ 0, 2, 3.5, 1 ], 'a penalty may be in table points';

my $league = <<'CSV';
Spring league
score;PLAYER;Team;Table
50;Ann;Red;1
10;Bo;Blue;1
-20;Cy;Red;1
-80;Di;Blue;1
30;Ann;Red;2
10;Bo;Blue;2
0;Cy;Red;2
-5;Di;Blue;2
CSV
my @tables = mahjong_json('sheet', my $season = file_with($league =~ s/-5;/-40;/r));
is_deeply [ map { $_->{sum} } @tables[ 0, 1 ] ], [ -40, undef ], 'a league has a row for each player, after penalties';
is_deeply [ map { "@{$_}{qw(team table_points score)}" } @{ $tables[2]{teams} } ], [ 'Red 10 60', 'Blue 4 -100' ],
    'and standings for its teams';
my $wide = "Round,Table,Player,Score\n\xef\xbc\x91,A,Al,3\n1,\xef\xbc\xa1,Bo,-1\n1,a,Cy,-1\n1,A,Di,-1\n";
is mahjong('sheet', file_with($wide))->{err}, q{}, 'a table is the same in any case or width';
like mahjong_ok('sheet', $season), qr/add up to -40/, 'a table that is short is marked';
like mahjong(qw(sheet --standings), @{$_}, file_with($league))->{out}, qr/refused.*line 7/,
    "standings name a table that they lack: @{$_}"
    for [], ['--csv'], ['--json'];
like mahjong('sheet', file_with("Player,Score\nAnn,1\n"))->{err}, qr/no column Table/, 'a missing column is named';

done_testing;
