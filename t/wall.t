#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Digest::SHA          qw(sha256);
use Game::Mahjong::Tiles qw(set);
use Game::Mahjong::Wall  qw(order_for);
use Test::More;
use TestKit qw(dies_with);

sub independent_order {
    my ($seed,    $hand)  = @_;
    my ($counter, @words) = (0);
    my @order = (1 .. 144);
    for my $i (reverse 1 .. 143) {
        my ($n, $word) = ($i + 1, 2**32);
        while ($word >= $n * int(2**32 / $n)) {
            @words = unpack 'N8', sha256($seed . "hand:$hand:" . $counter++) if !@words;
            $word  = shift @words;
        }
        @order[ $i, $word % $n ] = @order[ $word % $n, $i ];
    }
    return @order;
}

for my $seed ('a', "\0\xFF\x80", 'x' x 200, 12_345) {
    is_deeply [ order_for($seed, $_) ], [ independent_order($seed, $_) ], "the order of hand $_ is as specified"
        for 1, 2, 16;
}

my @tiles = (set())[ map { $_ - 1 } independent_order('a', 3) ];
my $wall  = Game::Mahjong::Wall->new(seed => 'a', hand => 3);
is_deeply $wall->deal(2)->{hands}{2}, [ sort { $a <=> $b } @tiles[ 0 .. 3, 16 .. 19, 32 .. 35, 48, 52 ] ],
    'the dealer has the first of each round';
is_deeply [ $wall->draw, $wall->replace ], [ @tiles[ 53, 143 ] ],
    'draws come from the front, and replacements from the back';
dies_with(sub { $wall->deal(0) }, 'already been dealt');
dies_with(sub { Game::Mahjong::Wall->new(tiles => [])->$_ },     'nothing to draw') for qw(draw replace);
dies_with(sub { Game::Mahjong::Wall->new(tiles => [ 35, 35 ]) }, 'more than one f1');
dies_with(sub { Game::Mahjong::Wall->new(seed  => q{}) },        'must not be empty');
dies_with(sub { Game::Mahjong::Wall->new(seed  => "\x{100}") },  'string of bytes');

done_testing;
