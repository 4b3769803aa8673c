#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Digest::SHA qw(sha256_hex);
use Encode      qw(decode_utf8);
use Game::Cube::State;
use Game::Mahjong;
use Game::PIN::Identifier;
use JSON::PP ();
use Test::More;
use TestKit qw(dies_with play_out slurp);

# The files in t/fixtures were written by the release that introduced each format. They must never be rewritten.
my $json = slurp('t/fixtures/game-format-1.json');
my $game = Game::Mahjong::Rules->from_json($json);
is $game->to_string, slurp('t/fixtures/game-format-1.txt'), 'a game of format 1 opens whole';
is(Game::Mahjong::Rules->from_json($_)->to_json, $game->to_json, 'and however it was saved again')
    for $game->to_json, "\xEF\xBB\xBF$json\r\n", JSON::PP->new->pretty->encode(JSON::PP::decode_json($json));

dies_with(sub { Game::Mahjong::Rules->from_json($json =~ s/"format":1/"format":4/r) }, 'format 4');
dies_with(sub { Game::Mahjong::Rules->from_json(substr $json, 0, 200) },               'line 1, column 200');
dies_with(sub { Game::Mahjong::Rules->from_json($json =~ s/"seat":0/"seat":1/r) },     'move 1 (seat 1, ');
dies_with(sub { Game::Mahjong::Rules->from_json($json . q{ } x 2**24) },               '16 MiB');

is(
    Game::Mahjong::Rules->from_json(slurp('t/fixtures/game-format-2.json'))->to_botzone('format-2'),
    decode_utf8(slurp('t/fixtures/game-format-2.txt')),
    'so does one of format 2'
);

is(Game::Mahjong::Rules->from_json(slurp("t/fixtures/$_.json"))->to_string, slurp("t/fixtures/$_.txt"), "and $_")
    for qw(game-of-0.40 game-format-3);

sub thawed {
    my ($text) = @_;
    my $object = bless {}, (split q{ }, $text)[1];
    $object->STORABLE_thaw(0, $text);
    return $object;
}

my ($context, $sheet) = map { thawed($_) } split /\n/, slurp('t/fixtures/frozen-format-1-of-0.20.txt');
is_deeply [ @{ $context->TO_JSON }{qw(by seat waits seen offer left mine turn wall flowers targets)} ],
    [ 'self', 2, [14], '1m F1', '6s', '9m E chow(123s)', 'E', 3, 50, 2, 1 ],
    'a frozen context of 0.20 opens whole, even with settings that contradict each other';
is_deeply $sheet->totals, [ -50, 46, 2, -3 ], 'and so does a frozen sheet';
is_deeply(
    Game::Mahjong::Sheet->from_file('t/fixtures/sheet-of-0.20.csv')->totals,
    [ -55, 41, -28, 37 ],
    'and a written one'
);

for my $line (split /\n/, slurp('t/fixtures/frozen-format-1.txt')) {
    my ($method, $expected, $text) = split /\t/, $line;
    my $object = thawed($text);
    is $object->$method, $expected, 'a frozen ' . ref($object) . ' of format 1 opens';
}
dies_with(sub { bless({}, 'Game::Mahjong::Hand')->STORABLE_thaw(0, '2 Game::Mahjong::Hand {}') }, q{format '2'});

# Level 3 follows the plan, in which a hand may throw a tile and then win on its kind.
my %CORRECTED = ('3 east' => '30d7005030deb5b76a4742c800f9f255ece7fdf881303f6f9e62e249453ed83e');
for my $line (split /\n/, slurp('t/fixtures/levels.txt')) {
    my ($level, $seed, $digest) = split q{ }, $line;
    $digest = $CORRECTED{"$level $seed"} // $digest;
    my $moves = JSON::PP::decode_json(play_out(Game::Mahjong::Rules->new(seed => $seed), $level)->to_json)->{moves};
    is sha256_hex(JSON::PP->new->canonical->encode($moves)), $digest, "level $level plays '$seed' as it did in 0.10";
}

done_testing;
