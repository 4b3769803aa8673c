#!perl

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Encode qw(encode_utf8);
use Test::More;
use TestKit qw(file_with mahjong mahjong_json mahjong_ok run);

my $hand = '123m 567p 34678s 99s E';
like mahjong_ok('analyse', $hand), qr/Accepts\n\s+E\s+waiting\s+8\s+25s\b/, 'analyse has the best discard first';
is mahjong_ok('analyze', split q{ }, $hand), mahjong_ok('analyse', $hand), 'unquoted words join';
is_deeply mahjong_json('123m 567p 34678s 99s ; SEEN = 22s,5s')->{left}, 5, 'seen tiles are not left';
is mahjong_json(qw(analyse --dialect botzone), '1m ; seen=E dialect=native')->{hand}, '1m',
    'a line overrides an option';
like mahjong('2345m')->{out}, qr/3 more sets melded.*Waits on 25m/s, 'a short hand is taken as melded';
like mahjong('123m')->{err},  qr/has 3 tiles/,                       'another size is refused with the count';
is mahjong(qw(convert --to chinese), '🀇 🀄')->{out}, encode_utf8("一万 中\n"), 'arguments and output are UTF-8';
unlike mahjong_ok($hand), qr/\e/, 'a pipe gets no colour';

my $clean = mahjong_ok(\"1m\n2345p ; seen=2p\n", '--json');
for my $saved (
    "\xEF\xBB\xBF1m\r\n2345p ; seen=2p\r\n",
    "\n# note\n 1M \t\n\n2345P;seen=2p",
    qq{"1m"\r"2345p ; seen=2p"\r""\r}
    )
{
    is mahjong_ok('--json', '--file', file_with($saved)), $clean, 'a file as people save it gives the same answers';
}

my $mixed = "1m\n12x\n\xFF\n" . '1' x 100_000 . "\n1m ; sean=1m\n2m\n";
is_deeply [ map { $_->{line} // $_->{hand} } mahjong_json(\$mixed) ], [ '1m', 2, 3, 4, 5, '2m' ],
    'bad lines keep their place';
my $run = mahjong(\$mixed, 'analyse');
is $run->{status}, 1, 'a bad line makes the status 1';
like $run->{err}, $_, "the complaint matches $_"
    for qr/line 2: '12x' is not a tile.*\n  12x\n  \^/, qr/line 3: .*not UTF-8/, qr/line 4: .*4096/,
    qr/line 5: there is no setting 'sean'.*column 6/;
unlike mahjong(\"\e[2J\n", 'analyse')->{err}, qr/\e/, 'quoted input cannot steer the terminal';

my $many = join q{}, map { sprintf "%dm\n", 1 + $_ % 9 } 1 .. 20_000;
is mahjong(\$many, qw(convert --to native --jobs), $_)->{out}, $many, "$_ jobs keep the order" for 1, 4;

for my $usage ([qw(analyse --nope)], [qw(convert 1m)], [qw(convert --to x 1m)], [qw(analyse --file no/such)],
    [qw(analyse --file t)], [qw(analyse --jobs 0 1m)], [qw(analize 1m)])
{
    $run = mahjong(@{$usage});
    is $run->{status}, 2, "@{$usage} is bad usage";
    like $run->{err}, qr/\Amahjong: (?!.* line \d).+\n\z/, 'and gets one plain line';
}
like mahjong('--version')->{out},        qr/^mahjong \d[.]\d\d$/,        '--version';
like mahjong(qw(convert --help))->{out}, qr/that "--to" names.*--json/s, '--help on a command';

is mahjong_ok('help'), mahjong_ok('--help'), 'help is a command too';
like mahjong_ok('help', $_), qr/\A\s*$_:?\n/, "$_ has its help" for qw(advise review sheet match bot);
like mahjong(qw(match --rules), "\x{4E0D}")->{err}, qr/no rule set '${\ encode_utf8("\x{4E0D}")}'/,
    'an option is quoted as typed';
like mahjong_ok(\"\n$hand\n$hand\n"),             qr/\A(Throw \w+).*^\1/ms, 'piped hands are answered with no command';
like mahjong(\"5m\n1\n", qw(--rules wmo))->{out}, qr/\(you\) throws/,        'and piped moves are still played';
is mahjong_ok(qw(convert --to codes), $_),            "dg\n",         "$_ is the green dragon" for qw(green GREEN Gr);
is mahjong_ok(qw(convert --to codes gr)),             "dr dg\n",      'and gr is two dragons';
is mahjong_ok(qw(convert --to pinyin 1C 2D 3B east)), "1w 2b 3t E\n", 'everyday words are no commands';

is run($many, 'sh', '-c', '"$0" bin/mahjong analyse | head -n 1', $^X)->{err}, q{},
    'a closed pipe ends the run quietly';
SKIP: {
    skip 'no full device', 1 if !-w '/dev/full';
    is run(q{}, 'sh', '-c', '"$0" bin/mahjong 1m >/dev/full', $^X)->{status}, 2, 'a failed write is an error';
}

done_testing;
