#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use List::Util qw(sum);
use Test::More;
use TestKit qw(corpus mahjong_json slurp);

my $path   = corpus('sheets/league.csv');
my @tables = mahjong_json('sheet', $path);
my $season = pop @tables;
is scalar @tables, 60, 'a real league has all of its tables';
is_deeply [ map { $_->{sum} // () } @tables ], [ (-40) x 3 ], 'of which three are marked';

my (undef, @rows) = map { [ split /,/ ] } split /\r?\n/, slurp($path);
for my $case ([ standings => player => 3 ], [ teams => team => 2 ]) {
    my ($key, $name, $column) = @{$case};
    my %score;
    $score{ $_->[$column] } += $_->[4] for @rows;
    my %found = map { $_->{$name} => $_->{score} } @{ $season->{$key} };
    is_deeply \%found, \%score, "each $name has the sum of its rows";
    cmp_ok abs(sum(map { $_->{table_points} } @{ $season->{$key} }) - 7 * 60), '<', 0.1, 'and the table points add up';
}

done_testing;
