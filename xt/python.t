#!perl

# The examples for people who write bots in Python.

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use File::Temp       qw(tempdir);
use List::Util       qw(sum);
use Test::More;
use TestKit          qw(mahjong_json mahjong_ok run);
use Text::ParseWords qw(parse_line);

my $folder = tempdir(CLEANUP => 1);
my @match  = (qw(match --table duplicate --seed python --player), 'python3 -I -S examples/pairs-bot.py');
my $result = mahjong_json(@match, qw(--player 1 --games 24));
is sum(@{ $result->{forfeits} }), 0, 'the bot forfeits nothing';
cmp_ok $result->{hands_won}[0], '>', 0, 'and wins some hands';

mahjong_ok(@match, qw(--player 3 --games 1 --log), $folder);
my @reviews = mahjong_json('review', $folder);
my $csv     = run(mahjong_ok(qw(review --json), $folder), qw(python3 -I -S examples/training-rows.py))->{out};
my (undef, @rows) = map { [ parse_line(q{,}, 0, $_) ] } split /\n/, $csv;
is sum(map { $_->[5] } @rows), sum(map { scalar @{ $_->{decisions} } } @reviews), 'one row of each decision was played';

my ($position, undef, $value) = @{ $rows[0] };
is mahjong_json('advise', $position)->{options}[0]{value}, $value, 'and its position has that value';

done_testing;
