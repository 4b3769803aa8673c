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

# An effect is checked by carrying out its cycles on the stickers of a solved cube, where the peer says that they are.
my $upright = run($input, python(), 'xt/peers/cube.py', 'stickers');
my @wrong;
for my $line (split /\n/, $upright->{out}) {
    my $algorithm = shift @algorithms;
    my ($effect, %shown) = ($algorithm->effect, split q{ }, $line);
    my %expected = map { $_ => $_ } keys %shown;
    for my $cycle (map { @{$_} } @{$effect}{qw(corners edges)}) {
        my @places = $cycle =~ /\w+/g;
        my $turned = { q{+} => 1, q{-} => 2 }->{ substr $cycle, -1 } // 0;
        my @to     = (@places[ 1 .. $#places ], from_face($places[0], $turned));
        for my $face (0 .. length($places[0]) - 1) {
            $expected{ from_face($to[$_], $face) } = from_face($places[$_], $face) for 0 .. $#places;
        }
    }
    my @moved = grep { $shown{$_} ne $_ } keys %shown;
    my $keeps =
        !@moved ? 'all' : !grep({ !/U/ } @moved) ? 'first_two_layers' : !grep({ /^D.$/ } @moved) ? 'cross' : 'nothing';
    push @wrong, "$algorithm" if !eq_hash(\%shown, \%expected) || $keeps ne $effect->{keeps};
}
is_deeply [ @wrong, @algorithms ], [], 'and every effect is what its cube shows' or diag $upright->{err};

sub from_face {
    my ($piece, $face) = @_;
    return substr($piece, $face) . substr $piece, 0, $face;
}

done_testing;
