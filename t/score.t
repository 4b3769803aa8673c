#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Score qw(:all);
use Test::More;
use TestKit qw(dies_with mahjong mahjong_json);

my @fans    = (Game::Mahjong::Fans::all(), Game::Mahjong::Fans::by_key('concealed_and_melded_kong'));
my @answers = mahjong_json(\join("\n", map { $_->example } @fans), 'score');
for my $index (0 .. $#fans) {
    my $key = $fans[$index]->key;
    ok scalar(grep { $_->{key} eq $key } @{ $answers[$index]{fans} }), "the example of $key scores it";
}
is_deeply [ @Game::Mahjong::Fans::PER_GRADE{@Game::Mahjong::Fans::GRADES} ], [ 7, 6, 2, 3, 9, 6, 5, 10, 6, 4, 10, 13 ],
    'the grades are the rulebook\'s';
dies_with(sub { Game::Mahjong::Fans::by_n(82) },     'there is no fan 82');
dies_with(sub { Game::Mahjong::Fans::by_key('no') }, q{there is no fan 'no'});

my $hand = '123m 456p 789s 234m 55p';
is score($hand, 14)->describe, 'Mixed Straight (8), All Chows (2), Closed Wait (1) = 11',
    'without `by`, no fan depends on it';
is score('123m 456p 789s 234m EE', 0,  { by    => 'self' })->has_fan('single_wait'),     0, 'a dealt hand has no wait';
is score($hand,                    14, { waits => [ 11, 14 ] })->has_fan('closed_wait'), 0, 'given waits are believed';
is score('pung(111m) 123m 456p 789s EE', 1)->has_fan('last_tile'), 1, 'a melded pung implies the last tile';
is score($hand, 14, { flowers => 3 })->describe,
    'Mixed Straight (8), All Chows (2), Closed Wait (1), Flower Tiles x3 (3) = 14', 'flowers add';
is floor($hand), 0, 'no melds guarantee nothing';
dies_with(sub { score('123m', 1) }, 'must have 14');
dies_with(sub { score($hand, 9) },  'm9 is not among the concealed');
dies_with(sub { score($hand, 14, { prevaling => 0 }) },                      q{unknown key 'prevaling'});
dies_with(sub { score($hand, 14, { seat => 4 }) },                           'a wind must be');
dies_with(sub { score($hand, 14, { by => 'self', replacement => 'kong' }) }, 'no kong');
dies_with(sub { score('kong(EEEE) 123456789m 55p', 1,  { by => 'discard', replacement => 'kong' }) }, 'self-drawn');
dies_with(sub { score($hand,                       14, { by => 'rob' }) },    'holds another p5');
dies_with(sub { score($hand,                       14, { last_tile => 1 }) }, 'another p5 concealed');
dies_with(sub { Game::Mahjong::Result::settle(winner => 1, from => 1, by => 'rob', points => 8) }, 'another seat');

my $object  = Game::Mahjong::Hand->from_notation($hand);
my %written = (by => 'self', seat => 'S', flowers => 2, seen => '1m 9s');
my $context = Game::Mahjong::Context->new(%written);
is_deeply [ map { (points($_, 14, $context), points($_, 14, \%written), score($_, 14, $context)->points) } $object,
    $hand ],
    [ (17) x 6 ], 'a prepared context gives what its hash does';
is_deeply [ points($object->clone->remove(1)->add(9), 14, $context) ], [undef],
    'a hand that is not complete has no points';
is points('123m 567p 345678s 99s', 23, Game::Mahjong::Context->new(by => 'discard', seen => [ (23) x 3 ])), 9,
    'seen implies Last Tile';
is_deeply [ Game::Mahjong::Plan::discards($hand, $context) ], [ Game::Mahjong::Plan::discards($hand, \%written) ],
    'the plan takes one too';
is_deeply(Game::Mahjong::Context->new(%{ $context->TO_JSON })->TO_JSON,
    $context->TO_JSON, 'and it can be made again from its keys');
dies_with(sub { points($object, 9, $context) }, 'm9 is not among the concealed');
dies_with(sub { Game::Mahjong::Context->new(flowers => 9) },      'flowers must be a whole number from 0 to 8, not 9');
dies_with(sub { Game::Mahjong::Context->new(by      => 'luck') }, q{no way to win 'luck'});

like mahjong('score', $hand)->{out}, qr/5p \(the last tile written\).*123m 456p 789s.*discarder pays 21.*gains 37/s,
    'the command explains';
like mahjong('score', '2288m 3377p 1166s NN ; BY=Self')->{out}, qr/botzone rules the total is 25/,
    'and names the other total';
like mahjong('score', '123m 567p 34678s 99s 2s')->{out}, qr/4 points short of 8/,           'and how short a hand is';
like mahjong('score', '123m 567p 34678s 99s E')->{out},  qr/not complete; it lacks 1 tile/, 'or how far from complete';
is_deeply [ sort keys %{ mahjong_json('score', '123m 567p 34678s 99s E') } ], [qw(complete hand win)],
    'an incomplete hand has three keys';
is_deeply mahjong_json('score', '123m 567p 34678s 99s')->{waits}[0], { tile => 's2', discard => 4, self => 6 },
    '13 tiles have waits';
is mahjong_json(qw(score --win), $_, '123m 567p 345678s E')->{win}, 'we', "win=$_ is added to 13 tiles"
    for qw(e we WE 1z);
is_deeply mahjong_json(qw(score --dialect bracket), "[SSS1][2222m1]345p678s99s|ES1001|$_"),
    mahjong_json('score', 'pung(SSS) kong(2222m) 345p 678s 99s ; seat=south by=self replacement=kong flowers=2'),
    "the calculators' suffix is read, with flowers as $_"
    for qw(2 ah);
like mahjong_json(qw(score --dialect bracket), '123m|EE12')->{error}, qr/two winds and four flags.*column 5/,
    'or refused';
is scalar(() = mahjong_json('fans')), 81, 'fans lists them all';

my $svg = Game::Mahjong::Hand->from_notation('12m ckong(EEEE) F1')->to_svg(win => 2);
like $svg, qr{<desc>In hand: one of.*Winning tile: two of.*Concealed kong: east wind.*plum.</desc>},
    'a picture has a text alternative';
is scalar(() = $svg =~ /<g /g), 7, 'and every tile';

done_testing;
