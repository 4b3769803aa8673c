#!perl

# For every decision of the outside data, advice on the review's line has the review's own figures.

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Test::More;
use TestKit qw(corpus file_with mahjong);

my $LIST = qr/(\[(?:[^\[\]]++|(?-1))*+\])/;

# Decoding all of the advice would take far longer than working it out. A review lists fewer example hands.
sub options_in {
    my ($text) = @_;
    return map { s/"targets":$LIST//gr } $text =~ /"options":$LIST/g;
}

my @quick = map { [ $_, '--quick' ] } qw(botzone/* logs/* saves/* records/salasasa.json records/odd/*);
for my $case (@quick, ['records/tziakcha/session.json'], [qw(records/salasasa.json --seat 1)]) {
    my ($pattern, @options) = @{$case};
    my $reviews = mahjong(qw(review --json), @options, glob corpus($pattern))->{out};
    my @lines   = $reviews =~ /"line":"([^"]+)"/g;
    my @advised = options_in(mahjong(qw(advise --json --file), file_with(join q{}, map { "$_\n" } @lines))->{out});
    my @judged  = options_in($reviews);
    is_deeply [ scalar @advised, scalar @judged, !@lines ], [ (scalar @lines) x 2, !1 ], "$pattern: each decision has a line";
    is_deeply [ (map { $lines[$_] } grep { $advised[$_] ne $judged[$_] } 0 .. $#lines)[0] ], [], 'with the same figures';
}

done_testing;
