#!/usr/bin/perl

# Every benchmark, each beside its peer in the same run. After `make`:
#   GAME_MAHJONG_CORPUS=FOLDER perl -Mblib bench/run.pl [SECTION...]

use 5.016;
use strict;
use warnings;

use lib 'bench/lib', 't/lib';
use Carp qw(croak);
use Game::Cube::State;
use Game::Mahjong;
use Game::PIN::Identifier;
use JSON::PP     ();
use List::Util   qw(min);
use PlainPin     ();
use Scalar::Util ();
use TestKit      qw(corpus corpus_rows file_with perl_script python run slurp);
use Time::HiRes  qw(time);

my @SECTIONS = (
    [ shanten    => \&shanten ],
    [ calls      => \&calls ],
    [ memory     => \&memory ],
    [ score      => \&score ],
    [ play       => \&play ],
    [ plan       => \&plan ],
    [ companions => \&companions ]
);

my %wanted = map { $_ => 1 } @ARGV;
for my $section (grep { !@ARGV || $wanted{ $_->[0] } } @SECTIONS) {
    say "== $section->[0]";
    $section->[1]->();
}

# The figures that a program prints, a name and a number to a line.
sub figures {
    my @command = @_;
    my $run     = run(q{}, @command);
    croak "@command: $run->{err}" if $run->{status};
    return { split q{ }, $run->{out} };
}

sub rust {
    my ($section) = @_;
    return figures(qw(cargo run --quiet --release --manifest-path bench/Cargo.toml), $section);
}

# Nanoseconds for each of the items that the code goes through, in the quickest pass of a second's worth.
sub nanoseconds {
    my ($items, $code)   = @_;
    my ($end,   @passes) = (time + 1);
    while (@passes < 3 || time < $end) {
        my $start = time;
        $code->();
        push @passes, time - $start;
    }
    return 1e9 * min(@passes) / $items;
}

sub compare {
    my ($name, $ours, $theirs, $target) = @_;
    my $ratio = $theirs / $ours;
    printf "%-44s %10.1f ns, against %10.1f ns: %7.2f times the rate (target %s%s)\n", $name, $ours, $theirs, $ratio,
        $target, $ratio < $target ? ', MISSED' : q{};
    return;
}

sub shanten {
    my $ns = rust('shanten');
    compare('shanten of a held hand : xiangting',  @{$ns}{qw(held peer_shanten)},      3);
    compare('shanten from raw counts : xiangting', @{$ns}{qw(raw peer_shanten)},       1.5);
    compare('discard table : xiangting',           @{$ns}{qw(discards peer_discards)}, 5);
    return;
}

sub calls {
    my @hands = map { Game::Mahjong::Hand->from_notation($_->[0]) } corpus_rows('hands.txt');
    my @kinds = map { 1 + $_ % 42 } 0 .. $#hands;
    my $result;
    my $base = nanoseconds(0 + @kinds, sub { $result = Scalar::Util::looks_like_number($_) for @kinds });
    compare(
        'shanten($hand) : looks_like_number',
        nanoseconds(0 + @hands, sub { $result = Game::Mahjong::Shanten::shanten($_) for @hands }),
        $base, 0.5
    );
    compare(
        'code_of($kind) : looks_like_number',
        nanoseconds(0 + @kinds, sub { $result = Game::Mahjong::Tiles::code_of($_) for @kinds }),
        $base, 0.5
    );
    return;
}

# The seconds and the peak resident kilobytes of one run of the command, whose output is thrown away.
sub command_cost {
    my @arguments = @_;
    my $script = 'open STDOUT, ">/dev/null"; Game::Mahjong::Command->run(@ARGV); open S, "/proc/self/status"; warn <S>';
    my $start  = time;
    my $run    = run(q{}, $^X, '-MGame::Mahjong::Command', '-e', $script, q{--}, @arguments);
    return (time - $start, $run->{err} =~ /VmHWM:\s*(\d+)/);
}

sub memory {
    my ($bare, $loaded) =
        map { perl_script("$_; open S, '/proc/self/status'; print <S>")->{out} =~ /VmRSS:\s*(\d+)/ } 1,
        'use Game::Mahjong';
    printf "use Game::Mahjong adds %.1f MB (target 5 at most)\n", ($loaded - $bare) / 1024;
    my @hands = map { "$_->[0]\n" } corpus_rows('hands.txt');
    for my $case ([ 1_000, 1 ], [ 1_000_000, 1 ], [ 1_000_000, 2 ]) {
        my ($lines, $jobs) = @{$case};
        my $file = file_with(join q{}, map { $hands[ $_ % @hands ] } 1 .. $lines);
        my ($seconds, $kb) = command_cost(qw(analyse --json --jobs), $jobs, '--file', $file);
        printf "analyse --json --jobs %d, %7d lines: %5.2f s, peak %.1f MB\n", $jobs, $lines, $seconds, $kb / 1024;
    }
    return;
}

sub companions {
    my @pins = map { "$_" } (Game::PIN::Identifier->all) x 10;
    my $result;
    compare(
        'PIN parse : a plain Perl class',
        nanoseconds(0 + @pins, sub { $result = Game::PIN::Identifier->parse($_) for @pins }),
        nanoseconds(0 + @pins, sub { $result = PlainPin->parse($_) for @pins }), 3
    );

    srand 20;
    my @turns = grep { !/3|2'/ } Game::Cube::Algorithm->all_turns;
    my @texts = map {
        join q{ },
            map { $turns[ rand @turns ] }
            1 .. 20
    } 1 .. 2000;
    @texts = grep { !Game::Cube::Algorithm->from_string($_)->error } @texts;
    my $solved = Game::Cube::State->solved;
    compare(
        'parse and apply 20 turns : cubing-algs',
        nanoseconds(0 + @texts, sub { $result = $solved->apply(Game::Cube::Algorithm->from_string($_)) for @texts }),
        figures(python(), 'xt/peers/cube.py', 'time', file_with(join "\n", @texts))->{apply},
        10
    );

    my ($short, $long) = map { q{R U2 Fw' } x $_ } 10_000, 100_000;
    printf "ten times the text takes %.1f times as long to parse\n",
        nanoseconds(1, sub { Game::Cube::Algorithm->from_string($long) }) /
        nanoseconds(1, sub { Game::Cube::Algorithm->from_string($short) });
    return;
}

sub score {
    my (@wins, @for_peer);
    for my $row (corpus_rows('scores.tsv')) {
        my ($text, $settings) = split / ; /, $row->[0];
        my %context   = map { /=/ ? split /=/ : ($_ => 1) } split q{ }, $settings;
        my ($winning) = Game::Mahjong::Notation::parse(delete $context{win});
        push @wins,     [ Game::Mahjong::Hand->from_notation($text), $winning, { %context, rules => 'botzone' } ];
        push @for_peer, JSON::PP::encode_json([ Game::Mahjong::Notation::parse_hand($text), $winning, \%context ]);
    }
    my $peer = figures(python(), 'xt/peers/scores.py', 'time', file_with(join "\n", @for_peer))->{score};
    my $points;
    compare(
        'score from Perl : PyMahjongGB',
        nanoseconds(0 + @wins, sub { $points = Game::Mahjong::Score::score(@{$_})->points for @wins }),
        $peer, 10
    );
    my $rust = rust('score');
    compare('score in Rust : PyMahjongGB', $rust->{score}, $peer, 25);
    say "heap allocations while scoring them all: $rust->{allocations}";
    return;
}

sub play {
    my $rust = rust('play');
    printf "four level-2 bots: %.0f hands a second on one core (target 10000), %.0f on two\n",
        map { 1e9 / $_ } @{$rust}{qw(hand hand_on_two)};
    printf "a hand costs %.2f times its discard tables (target 2 at most)\n", $rust->{hand} / $rust->{tables_of_a_hand};
    my $sixteen = slurp(corpus('botzone/matches.txt')) . "\n";
    for my $case ([ 63, 1 ], [ 6250, 1 ], [ 6250, 2 ]) {
        my ($copies,  $jobs) = @{$case};
        my ($seconds, $kb)   = command_cost(qw(replay --json --jobs), $jobs, file_with($sixteen x $copies));
        printf "replay --jobs %d, %6d matches: %5.2f s, peak %.1f MB\n", $jobs, 16 * $copies, $seconds, $kb / 1024;
    }
    return;
}

sub plan {
    my @hands = map { Game::Mahjong::Hand->from_notation($_->[0]) } corpus_rows('hands.txt');
    my $time  = sub {
        my ($hand, @context) = @_;
        my $start = time;
        my @plans = Game::Mahjong::Plan::discards($hand, { prevailing => 'E', seat => 'E', @context });
        return 1000 * (time - $start);
    };
    for my $case ([ 8, 1 ], [ 88, 9 ], [ 1000, 45 ]) {
        my ($minimum, $stride) = @{$case};
        my @ms =
            sort { $a <=> $b } map { $time->($hands[$_], minimum => $minimum) } grep { $_ % $stride == 0 } 0 .. $#hands;
        printf "Plan::discards, minimum %4d, %4d hands: median %.2f ms, 99th percentile %.1f ms, worst %.1f ms\n",
            $minimum,
            0 + @ms, @ms[ @ms / 2, 0.99 * @ms, -1 ];
    }
    say 'targets: 1 ms and 50 ms at minimum 8, and never over 2000 ms';
    my (undef, $kb) = command_cost(qw(plan --json --jobs 1 --minimum 88), '358m 479p 13568s WNR');
    printf "peak of the whole command at minimum 88: %.1f MB (target 64 at most)\n", $kb / 1024;
    my $rust = rust('plan');
    printf "in Rust, on every 100th hand: %.0f times the rate of the plain enumeration\n",
        $rust->{enumeration} / $rust->{plan};
    return;
}
