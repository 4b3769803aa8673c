package Bench::Advice;

# How good the advice is, and how quick. Its calibration and strength take some minutes each.

use 5.016;
use strict;
use warnings;

use Bench::Hands ();
use Bench::Kit   qw(command_cost quantiles rust verdict);
use Game::Mahjong;
use List::Util  qw(max sum);
use TestKit     qw(corpus file_with mahjong_json);
use Time::HiRes qw(time);

my @TABLES = qw(standard duplicate);

sub sections { return (advice => \&advice, deep => \&deep, calibration => \&calibration, strength => \&strength) }

sub advice {
    for my $name (qw(advise explain)) {
        my $advise = Game::Mahjong::Advice->can($name);
        my $time   = sub {
            my $start  = time;
            my @answer = $advise->(shift);
            return 1000 * (time - $start);
        };
        my @ms = quantiles([ map { $time->($_) } Bench::Hands::real_hands() ], 0.5, 0.99);
        printf "$name on a hand of 14: median %.2f ms, 99th percentile %.1f ms %s\n", @ms,
            verdict('2 and 50', $ms[0] <= 2 && $ms[1] <= 50);
    }

    my %real = %{ rust('danger') };
    printf "danger of the tiles held: %.2f%% stated, %.2f%% true %s\n", 100 * $real{danger_stated},
        100 * $real{danger_true},
        verdict('within a fifth', abs($real{danger_stated} / $real{danger_true} - 1) <= 0.2);
    printf "a winning tile ranks above a safe one: %.1f%% %s\n", 100 * $real{danger_rank},
        verdict('82%', $real{danger_rank} >= 0.82);
    printf "the same in self-play: %.1f%%\n", 100 * $real{own_danger_rank};
    return;
}

# How many moves of Botzone's bots a review blames in a hand, and for how many points.
sub blamed {
    my (@options) = @_;
    my @reviews   = mahjong_json('review', @options, glob corpus('botzone/*'));
    return map { sum(@{$_}) / @reviews } [ map { $_->{mistakes} } @reviews ], [ map { $_->{lost_in_mistakes} } @reviews ];
}

sub deep {
    my @hands = Bench::Hands::real_hands();
    my $time  = sub {
        my $start   = time;
        my @options = Game::Mahjong::Advice::advise(shift, { effort => 'deep' });
        return time - $start;
    };
    my @seconds = quantiles([ map { $time->($hands[ 3 * $_ ]) } 0 .. $#hands / 3 ], 0.5, 0.99);
    printf "deep advice: median %.3f s, 99th percentile %.2f s %s\n", @seconds,
        verdict('0.03 and 1.5', $seconds[0] <= 0.03 && $seconds[1] <= 1.5);
    my $for_one = sub { (command_cost({}, qw(review --seat), @_, corpus('records/salasasa.json')))[0] };
    my @times   = quantiles([ map { $for_one->($_) } 0 .. 3 ], 0, 1);
    printf "a review of one player's 16 hands: %.2f to %.2f s %s\n", @times, verdict('1 at most', $times[1] <= 1);
    my ($moves, $points) = blamed();
    printf "a review blames Botzone's bots for %.2f moves and %.2f points a hand %s\n", $moves, $points,
        verdict('0.4 and 0.8 at most', $moves <= 0.4 && $points <= 0.8);
    printf "a quick one, for %.2f and %.2f\n", blamed('--quick');
    return;
}

sub plot {
    my (%bands) = @_;
    my %colour  = (standard => '#1f5c46', duplicate => '#c2301f');
    my $at      = sub { sprintf '%.1f,%.1f', 50 + 300 * $_[0], 320 - 300 * $_[1] };
    my @parts   = sprintf '<path d="M%sV320H350M%sL%s" stroke="#999"/>', $at->(0, 1), $at->(0, 0), $at->(1, 1);
    my $label   = sub { push @parts, sprintf '<text transform="translate(%s)%s" fill="%s">%s</text>', @_ };
    for my $share (0, 0.25, 0.5, 0.75, 1) {
        $label->($_, q{}, '#444', $share) for $at->($share, -0.06), $at->(-0.06, $share - 0.01);
    }
    $label->($at->(0.5,    -0.12), q{},            '#444', 'stated chance of winning');
    $label->($at->(-0.125, 0.5),   ' rotate(-90)', '#444', 'share of hands won');
    for my $index (0, 1) {
        my $table = $TABLES[$index];
        $label->($at->(0.25, 0.92 - 0.06 * $index), q{}, $colour{$table}, "$table table");
        push @parts, map {
            qq{<circle transform="translate(${\ $at->(@{$_}) })" r="4" stroke="$colour{$table}" stroke-width="2"/>}
        } @{ $bands{$table} };
    }
    return join "\n",
        '<svg xmlns="http://www.w3.org/2000/svg" width="370" height="370" fill="none" text-anchor="middle"'
        . ' font-family="sans-serif" font-size="12"><rect width="370" height="370" fill="#fff"/>', @parts, "</svg>\n";
}

# GAME_MAHJONG_PLOT names a file for the picture.
sub calibration {
    my %bands;
    for my $table (@TABLES) {
        my $rust = rust('calibration', $table);
        $bands{$table} =
            [ map { [ @{$rust}{ "stated_$_", "won_$_", "count_$_" } ] } grep { $rust->{"count_$_"} } 0 .. 9 ];
        printf "%-9s stated %.3f, won %.3f, of %6d decisions\n", $table, @{$_} for @{ $bands{$table} };
        my $worst = max(map { abs $_->[0] - $_->[1] } @{ $bands{$table} });
        printf "the worst band is off by %.3f %s\n", $worst, verdict('0.03 at most', $worst <= 0.03);
    }
    file_with(plot(%bands), $ENV{GAME_MAHJONG_PLOT}) if $ENV{GAME_MAHJONG_PLOT};
    return;
}

sub strength {
    my $result = Game::Mahjong::Contest->new(players => [ 4, 3 ], games => 2500, seed => 'held out')->run;
    my ($mean, $low, $high) = map { $result->{"per_hand$_"}[0] } q{}, '_low', '_high';
    printf "level 4 on three of level 3, %d hands: %+.2f a hand (%+.2f to %+.2f) %s\n", $result->{hands},
        $mean, $low, $high, verdict('+2.0', $mean >= 2);
    printf "it wins %.1f%% of hands and deals in %.1f%%; a rival, %.1f%% and %.1f%%\n",
        map { 100 * $_ / $result->{hands} } map { ($result->{hands_won}[$_], $result->{dealt_in}[$_]) } 0, 2;
    return;
}

1;
