#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Cube::State;
use Test::More;
use TestKit qw(python run);

srand 54;
my @turns      = Game::Cube::Algorithm->all_turns;
my @algorithms = map { Game::Cube::Algorithm->from_turn_list(@{$_}) } (map { [$_] } @turns), map {
    [ map { $turns[ rand @turns ] } 1 .. 25 ]
} 1 .. 2000;

# The peer has no three-quarter turns, so it gets three quarters one by one.
my $input = join q{}, map { s/(\w+)3('?)/$1$2 $1$2 $1$2/gr =~ s/2'/2/gr . "\n" } @algorithms;
my $peer  = run($input, python(), 'xt/peers/cube.py', 'facelets');
is $peer->{err}, q{}, 'cubing-algs reads every algorithm';
is_deeply [ map { Game::Cube::State->solved->apply($_)->facelets } @algorithms ], [ split /\n/, $peer->{out} ],
    'and turns its cube as we do';

done_testing;
