#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong::Fans;
use Game::Mahjong::Score qw(score);
use Test::More;
use TestKit qw(python run);

my $wins = 1_000_000;
my $peer = run(q{}, python(), 'xt/peers/scores.py', 'generate', $wins);
is $peer->{err}, q{}, 'PyMahjongGB scores the generated wins';

my ($count, @wrong, %met) = (0);
while ($peer->{out} =~ /^(.*)$/mg) {
    my ($hand, $winning, $expected, %context) = split /\t/, $1;
    my $tally = score($hand, $winning, { %context, rules => 'botzone' });
    push @wrong, "$hand $winning @{[ %context ]}: $expected" if $tally->points != $expected && @wrong < 10;
    @met{ $tally->keys_of } = () if keys %met <= Game::Mahjong::Fans::COUNT;
    $count++;
}
is $count, $wins, 'a million wins were compared';
is_deeply \@wrong, [], 'no total differs';
is_deeply [ grep { !exists $met{$_} } Game::Mahjong::Fans::keys_of(), 'concealed_and_melded_kong' ], [],
    'every fan was among them';

done_testing;
