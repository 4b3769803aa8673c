package Bench::Others;

# The other two notations.

use 5.016;
use strict;
use warnings;

use Bench::Kit qw(compare figures nanoseconds rounds);
use Game::Cube::State;
use Game::PIN::Identifier;
use PlainPin ();
use TestKit  qw(file_with python);

sub sections { return (pin => \&pin, cube => \&cube) }

sub pin {
    my @pins = map { "$_" } (Game::PIN::Identifier->all) x 10;
    my $result;
    my $time = sub {
        my ($class) = @_;
        return nanoseconds(0 + @pins, sub { $result = $class->parse($_) for @pins });
    };
    my $rounds = rounds(sub { +{ peer => $time->('PlainPin'), ours => $time->('Game::PIN::Identifier') } });
    return compare('PIN parse : a plain Perl class', $rounds, qw(ours peer), 3);
}

sub cube {
    srand 20;
    my @turns = grep { !/3|2'/ } Game::Cube::Algorithm->all_turns;
    my @texts = map {
        join q{ },
            map { $turns[ rand @turns ] }
            1 .. 20
    } 1 .. 2000;
    @texts = grep { !Game::Cube::Algorithm->from_string($_)->error } @texts;
    my ($solved, $file, $result) = (Game::Cube::State->solved, file_with(join "\n", @texts));
    my $rounds = rounds(
        sub {
            +{
                peer => figures(python(), 'xt/peers/cube.py', 'time', $file)->{apply},
                ours => nanoseconds(
                    0 + @texts, sub { $result = $solved->apply(Game::Cube::Algorithm->from_string($_)) for @texts }
                ),
            };
        }
    );
    compare('parse and apply 20 turns : cubing-algs', $rounds, qw(ours peer), 10);

    my ($short, $long) = map { q{R U2 Fw' } x $_ } 10_000, 100_000;
    printf "ten times the text takes %.1f times as long to parse\n",
        nanoseconds(1, sub { Game::Cube::Algorithm->from_string($long) }) /
        nanoseconds(1, sub { Game::Cube::Algorithm->from_string($short) });
    return;
}

1;
