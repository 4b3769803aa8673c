package Bench::Trust;

# Whether the figures of advice and reviews come true. Each section takes some minutes.

use 5.016;
use strict;
use warnings;

use Bench::Kit qw(rust verdict);

sub sections {
    return (endings => \&endings, independence => \&independence, look => \&look, losses => \&losses, place => \&place);
}

sub endings {
    my %rust = %{ rust('endings') };
    for my $sort (qw(ready short)) {
        my ($stated, $true, $count) = @rust{ map { "${sort}_$_" } qw(stated true true_count) };
        printf "one draw left, %s: %.3f stated, %.3f won, of %d %s\n", $sort, $stated, $true, $count,
            verdict('within 0.02', abs($stated - $true) <= 0.02);
    }
    for my $band (qw(cheap middling dear)) {
        my ($stated, $true, $count) = @rust{ map { "${band}_$_" } qw(stated true true_count) };
        printf "%s tiles that were won on: cost %.1f, paid %.1f, of %d %s\n", $band, $stated, $true, $count,
            verdict('within a fifth', abs($stated - $true) <= $true / 5);
    }
    return;
}

sub independence {
    my $near = rust('independence')->{near};
    printf "%.1f%% of the first three options are near their own 13 tiles %s\n", 100 * $near,
        verdict('99%', $near >= 0.99);
    return;
}

sub look {
    my ($gain, $margin, $hands) = @{ rust('look') }{qw(gain gain_margin gain_count)};
    printf "the second look expects to gain %.2f +/- %.2f a hand on level 4, in %d hands\n", $gain, $margin, $hands;
    return;
}

sub losses {
    my %rust = %{ rust('losses') };
    for my $level (2, 3) {
        my ($true, $margin) = @rust{ "true_$level", "true_${level}_margin" };
        printf "level %d loses %.2f +/- %.2f a hand\n", $level, $true, $margin;
        for my $case ([ stated => 'in all' ], [ mistakes => 'in mistakes' ]) {
            my $stated = $rust{"$case->[0]_$level"};
            printf "  a review states %.2f %s %s\n", $stated, $case->[1],
                verdict('within a quarter', abs($stated - $true) <= $true / 4);
        }
    }
    return;
}

sub place {
    my ($gain, $margin, $games) = @{ rust('place') }{qw(gain gain_margin gain_count)};
    printf "aim=place on three of level 4, %d last hands: %+.3f +/- %.3f table points %s\n", 4 * $games, $gain, $margin,
        verdict('above 0', $gain > $margin);
    return;
}

1;
