#!perl

# What people type, and the words that they read.

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Ask qw(ask);
use Storable           qw(dclone);
use Test::More;
use TestKit qw(file_with mahjong mahjong_json mahjong_ok);

my $won     = '123m 456p 789s 234m 55p';
my %endings = (
    self    => [ ' self-drawn', ' ; Self-Drawn', '自摸', ' ; 自摸？', ' ; seen=1s tsumo seat=E', ' self drawn ; seat=E' ],
    discard => [ '点和',          ' ; 点炮',         '?',  ' ?  ',   ' ; on a discard',         ' ; by=ron' ],
);
for my $by (sort keys %endings) {
    is_deeply ask(score => $won . $_)->{data}, ask(score => "$won ; by=$by")->{data}, "'$_' is by=$by"
        for @{ $endings{$by} };
}
like ask(score => "$won 自摸 ; by=discard")->{error}, qr/by is given twice/, 'a hand is won in one way';

my %spelt = (
    '幺鸡 二条 三条'    => '123s',
    '碰东 456筒'     => '456p pung(EEE)',
    '碰东东东 东'      => 'E pung(EEE)',
    '暗杠中 碰 5万 5万' => '5m ckong(RRRR) pung(555m)',
);
is ask(convert => $_, to => 'native')->{data}{hand}, ask(convert => $spelt{$_}, to => 'native')->{data}{hand},
    "$_ is read"
    for sort keys %spelt;
ok !ask(convert => '吃1万 456筒', to => 'native')->{ok}, 'one tile is no chow';

my $link = 'https://tziakcha.net/calc/?q=%5BNNN%5D78889m11888p8m';
is_deeply ask(score => $link), ask(score => '[NNN]78889m11888p8m'), 'a link to a calculator gives its hand';
is_deeply ask(score => "$link%7CEN1000&lang=zh#top ; flowers=1"), ask(score => '[NNN]78889m11888p8m|EN1000|1'),
    'with its own ending, and settings after it';
like ask(score => 'https://tziakcha.net/calc/?x=1')->{error}, qr/no hand/, 'a link with no hand says so';

is ask(fans => 'Pung of Round Wind')->{data}[0]{key}, 'prevalent_wind', 'a fan is found by another name';
is ask(fans => 'chicken')->{text}, mahjong_ok(qw(fans chicken)),        'ask lists fans as the command does';
like ask(fans => 'nothing')->{error},   qr/no fan matches/,    'or says that there is none';
like mahjong_ok(qw(fans --lang zh 花龙)), qr/各占一种花色/,            'a meaning can be in Chinese';
like mahjong_ok(qw(fans reversible)),   qr/1234589p, 245689s/, 'the reversible tiles are listed';

for my $command (qw(advise review sheet replay match fans)) {
    my ($shared) = mahjong_ok('help', $command) =~ /^Options:(.*)/ms;
    my @refused = grep { mahjong($command, "--$_", '--help')->{err} =~ /unknown option/ } $shared =~ /^ +--(\w+)/mg;
    is_deeply \@refused, [], "$command takes each option that its help lists";
}

my $hand = '2356m 456p 78s NN 99p';
for my $option (@{ Game::Mahjong::Advice::explain($hand, { offer => '4m' })->{options} }[ 1, 2 ]) {
    my $context = Game::Mahjong::Context->new(offer => '4m', why => $option->{move});
    is_deeply Game::Mahjong::Advice::explain($hand, $_)->{versus}{move}, $option->{move},
        'why takes a move as advice lists it'
        for { offer => '4m', why => $option->{move} }
    , dclone($context);
}

my $sheet = file_with(qq{players,'\@Li,'=B,C,'Dee\nwin,'\@Li,C,8\n});
is_deeply mahjong_json('sheet', $sheet)->{players}, [ '@Li', '=B', 'C', q{'Dee} ],
    'the apostrophe that guards a name from a spreadsheet is no part of it';

is_deeply [ mahjong_ok(qw(draw --indices), '19m E R') =~ m{>(.)</text>}g ], [qw(1 9 E R)], 'a picture can have indices';
unlike ask(draw => '19m E R')->{text}, qr/<text/, 'and otherwise needs no font';

my %said = (
    'chow(234m) chow(567p) pung(888s) 8s 45s 99m'          => qr/\AKong 8s. You win if the replacement tile is 36s/,
    '123m 456p 78s 55s 234m N ; wall=1'                    => qr/on 6s it is 12 points(?s:.*)^  6s +12 /m,
    'chow(234m) chow(567m) chow(678p) 45s 99p ; seen=666s' => qr/ready for 13 points(?s:.*)^  6s +13 /m,
    '123m 456p 78s EE pung(RRR)'                           => qr/on 9s it is 16 points.*on 6s it is 8 points/,
    '1111m 2222p 345s 678s'                                => qr/\AKong (?:1m.*kong of 2p|2p.*kong of 1m)/,
    '4p 9m chow(234p) chow(456s) chow(678m) pung(222s)'    => qr/\AThrow 9m. You are ready for 8 points/,
);
like ask(advise => $_)->{text},                       $said{$_},                     "advice on $_" for sort keys %said;
like ask(score  => '123m 567p 345s 78s 99m')->{text}, qr/: waiting, but short of 8/, 'ready always means 8 points';

done_testing;
