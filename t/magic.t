#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use JSON::PP   ();
use Tie::Array ();
use Tie::Hash  ();
use Test::More;
use TestKit qw(dies_with death_of perl_script);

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
{
    my $deaths = 0;
    local $SIG{__DIE__} = sub { $deaths++ };
    my $bomb = bless [ sub { die "bang\n" } ], 'Overloaded';
    is_deeply [ death_of(sub { $hand->add($broken) }), death_of(sub { $hand->add($bomb) }), $deaths ],
        [ "boom\n", "bang\n", 2 ], q{an argument's death passes through unchanged, once};
    is death_of(sub { Game::Mahjong::Replay->new(text => $bomb) }), "bang\n", 'also through a method written in Perl';
    $deaths = 0;
    death_of(sub { Game::Mahjong::Error->throw('nope') });
    is $deaths, 1, 'whose own deaths come once too';
}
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

my %emptied;
my $is_armed = 0;
tie $emptied{$_}, 'Tied', sub {
    %emptied = () if $is_armed;
    bless [ sub { 'x' } ], 'Overloaded';
    }
    for qw(concealed melds flowers);
$is_armed = 3 == grep { ref } map { $emptied{$_} } keys %emptied;
dies_with(sub { Game::Mahjong::Notation::print_hand(\%emptied) }, 'must be an array reference');

my $win     = Game::Mahjong::Hand->from_notation('123m 456p 789s 234m 55p');
my $context = JSON::PP::decode_json('{"by":"self","last_tile":false}');
my $rounds  = 0;
while (each %{$context}) {
    Game::Mahjong::Score::score($win, 14, $context);
    last if ++$rounds > 9;
}
is $rounds, 2, q{reading a hash with magic in it leaves the caller's `each` alone};

{
    local $ENV{PERLDB_OPTS} = 'NonStop';
    my $script = 'use Game::Mahjong; "a123m" =~ /a(.*)/; print Game::Mahjong::Hand->from_notation($1)->to_notation';
    is perl_script($script, '-d')->{out}, '123m', 'magic is read under the debugger';
}

my $alarmed = perl_script(<<'PERL');
use Game::Mahjong;
use Time::HiRes qw(ualarm);
"self" =~ /(.*)/;
$SIG{ALRM} = sub { die "alarm\n" };
print grep { $_ ne "alarm\n" } map { eval { ualarm(300); Game::Mahjong::Context->new(by => $1) while 1 }; $@ } 1 .. 100;
$SIG{ALRM} = sub { };
ualarm(200, 200);
my $games = Game::Mahjong::Contest->new(players => [2], games => 400, jobs => 4)->run->{games};
ualarm(0);
print $games;
PERL
is_deeply $alarmed, { out => 400, err => q{}, status => 0 },
    q{a handler's death passes unchanged, and no thread of ours takes a signal};

my @cycle;
push @cycle, (\@cycle) x 50;
dies_with(sub { Game::Mahjong::Hand->from_tiles(\@cycle) }, 'a kind must be');
@cycle = ();

done_testing;
