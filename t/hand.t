#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Test::More;
use TestKit qw(dies_with);

sub hand { my ($text) = @_; return Game::Mahjong::Hand->from_notation($text) }
sub meld { my @fields = @_; return Game::Mahjong::Meld->new(kind => 'pung', tiles => [ 5, 5, 5 ], @fields) }

my $text = '5m 1111p 34s pung(555m) F1';
my $hand = hand($text);
dies_with(sub { $hand->add(5) },                                                         'a fifth m5');
dies_with(sub { $hand->add(35) },                                                        'bonus tile');
dies_with(sub { $hand->remove(6) },                                                      'no m6 to remove');
dies_with(sub { $hand->add_flower(1) },                                                  'not a bonus tile');
dies_with(sub { $hand->add_flower(35) },                                                 'more than one f1');
dies_with(sub { $hand->claim_pung(10, 1) },                                              'a fifth p1');
dies_with(sub { $hand->claim_chow(20, 21, 22, 4) },                                      'a seat must be');
dies_with(sub { $hand->claim_chow(22, 21, 23, 0) },                                      'not held');
dies_with(sub { $hand->concealed_kong(5) },                                              'not held');
dies_with(sub { $hand->promote_kong(10) },                                               'no exposed pung');
dies_with(sub { hand('NN pung(EEE) pung(SSS) pung(WWW) pung(RRR)')->claim_pung(31, 0) }, 'a fifth meld');
is $hand->to_notation, $text, 'a method that dies changes nothing';

$hand->counts->[5] = 3;
pop @{ $hand->melds };
$hand->clone->remove(5);
is $hand->to_notation,        $text, 'references and clones are copies';
is $hand->add(1),             $hand, 'add returns the hand itself';
is scalar @{ $hand->counts }, 35,    'counts are indexed by kind';
is_deeply [ $hand->waits ], [undef], 'only a hand of 13 has waits';
is hand('1m ckong(EEEE)')->is_concealed, 1, 'a concealed kong does not spoil a concealed hand';
is_deeply [ hand('89m 12p')->chow_shapes(10) ], [], 'a chow does not cross suits';

dies_with(sub { meld(tiles        => [ 35, 35, 35 ]) },    'bonus tile');
dies_with(sub { meld(claimed_from => 1) },                 'needs a claimed_tile');
dies_with(sub { meld(claimed_tile => 6) },                 'not in the meld');
dies_with(sub { meld(claimed_tile => 5, concealed => 1) }, 'concealed meld');
dies_with(sub { meld(promoted     => 1) },                 'promoted');
dies_with(sub { meld(concealed    => 1)->promote },        'exposed pung');
is meld()->equals(meld(concealed => 1)), 0, 'concealment tells melds apart';
is meld()->equals('pung(555m)'),         0, 'a string is not a meld';

done_testing;
