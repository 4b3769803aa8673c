#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong::Decompose qw(decompose);
use Test::More;
use TestKit qw(corpus_rows file_with mahjong_json);

my @rows = corpus_rows('scores.tsv');
my $file = file_with(join "\n", map { $_->[0] } @rows);
for my $case ([ botzone => 1 ], [ wmo => 3 ]) {
    my ($rules, $column) = @{$case};
    my @answers = mahjong_json('score', '--rules', $rules, '--file', $file);
    my @wrong   = grep { ($answers[$_]{points} // -1) != $rows[$_][$column] } 0 .. $#rows;
    is_deeply [ map { $rows[$_][0] } @wrong ], [], 'all ' . @rows . " totals hold under $rules";
    next if $rules ne 'botzone';

    # In a hand with one split, only the one-point links and the waits can tie.
    my $tying  = qr/^(?:\w+_double_chow|short_straight|two_terminal_chows|\w+_wait)\b/;
    my @unlike = grep { decompose($rows[$_][0] =~ s/ ;.*//r) == 1 } grep {
        my @ours = map { $_->{key} . ($_->{times} > 1 ? "*$_->{times}" : q{}) } @{ $answers[$_]{fans} };
        join(q{ }, sort grep { !/$tying/ } @ours) ne join q{ }, sort grep { !/$tying/ } split q{ }, $rows[$_][2];
    } 0 .. $#rows;
    is_deeply [ map { $rows[$_][0] } @unlike ], [], 'and the lists are equal but for ties';
}

done_testing;
