#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Tie::Array ();
use Tie::Hash  ();
use Test::More;
use TestKit qw(dies_with death_of);

## no critic (ProhibitMultiplePackages, ProhibitTies)
package Tied {
    sub TIESCALAR { my ($class, $fetch) = @_; return bless [$fetch], $class }
    sub FETCH { my ($self) = @_; return $self->[0]->() }
}

package Overloaded {
    use overload q{""} => sub { $_[0][0]->() };
}

package main;

tie my $five,   'Tied', sub { 5 };
tie my $broken, 'Tied', sub { die "boom\n" };
is Game::Mahjong::Tiles::code_of($five),                              'm5', 'a tied value is fetched';
is Game::Mahjong::Tiles::id_of(bless [ sub { 'dg' } ], 'Overloaded'), 33,   'an overloaded value is its text';

my $hand = Game::Mahjong::Hand->from_notation('123m');
dies_with(sub { $hand->add($broken) }, 'boom');
dies_with(
    sub {
        $hand->add(bless [ sub { die "bang\n" } ], 'Overloaded');
    },
    'bang'
);
is $hand->to_notation, '123m', 'a death while reading changes nothing';

tie my $signal, 'Tied', sub { die { code => 7 } };    ## no critic (RequireCarping)
is_deeply death_of(sub { $hand->add($signal) }), { code => 7 }, 'an exception object passes through';

{
    local $@ = 'earlier';
    $hand->count($five);
    is $@, 'earlier', 'reading magic leaves $@ alone';
}

my $text = '123m' . q{ } x 100;
tie my $meddler, 'Tied', sub { undef $hand; $text = 'x' x 10_000; 'native' };
is_deeply [ Game::Mahjong::Notation::parse($text, dialect => $meddler) ], [ 1, 2, 3 ],
    'a FETCH cannot move an earlier argument';
$hand = Game::Mahjong::Hand->from_notation('123m');
is $hand->to_notation(dialect => $meddler), '123m', 'nor free the invocant';

tie my %tied_hash,  'Tie::StdHash';
tie my @tied_array, 'Tie::StdArray';
@tied_array = (3, 1);
%tied_hash  = (concealed => \@tied_array);
is Game::Mahjong::Notation::print_hand(\%tied_hash), '13m', 'tied containers are read';

my @cycle;
push @cycle, (\@cycle) x 50;
dies_with(sub { Game::Mahjong::Hand->from_tiles(\@cycle) }, 'a kind must be');
@cycle = ();

done_testing;
