#!perl

# The second look.

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Advice qw(advise);
use Game::Mahjong::Ask    qw(ask);
use Game::Mahjong::Review qw(review);
use Test::More;
use TestKit qw(dies_with file_with mahjong mahjong_json mahjong_ok play_out);

my $hand    = '345m 4568p 5679s EE 9m';
my $options = mahjong_json(qw(advise --deep --jobs 1), $hand)->{options};
is_deeply mahjong_json(qw(--jobs 3), "$hand ; effort=deep")->{options}, $options, 'any number of cores finds the same';
is_deeply ask(advise => $hand, deep => 1)->{data}{options},             $options, 'and so does ask';
is_deeply [ map { $_->{value} } advise($hand, { effort => 'deep' }) ], [ map { $_->{value} } @{$options} ], 'and advise';
ok $options->[0]{margin} == 0 && $options->[1]{margin} > 0 && !exists $options->[-1]{margin},
    'the options that could be best have margins';
is_deeply [ grep { exists $_->{margin} } advise($hand) ], [], 'which quick advice, the default, has not';
like mahjong_ok(qw(advise --deep), $hand), qr/Value +Margin +Danger/, 'the table shows them';
dies_with(sub { advise($hand, { effort => 'hard' }) }, 'use quick or deep');

my $game = Game::Mahjong::Rules->new(seed => 's', hand_no => 1, table => 'duplicate');
my ($first) = advise(Game::Mahjong::Search::view_of($game, 0), { effort => 'deep' });
is_deeply(Game::Mahjong::Bot->new(level => 5)->choose($game, 0), $first->{move}, 'level 5 plays the deep advice');

play_out($game, 2);
my ($quick, $deep) = map { review($game, 0, effort => $_)->{decisions} } qw(quick deep);
is_deeply [ map { $_->{effort} } $quick->[0], $deep->[0] ], [qw(quick deep)], 'a decision says how hard it was judged';
for my $decision (grep { $_->{lost} > 0 } @{$deep}) {
    my ($made) = grep { eq_hash($_->{move}, $decision->{move}) } @{ $decision->{options} };
    my $gap    = $decision->{options}[0]{value} - $made->{value};
    is $decision->{mistake}, $decision->{lost} >= 0.5 && $gap >= ($made->{margin} // 0) ? 1 : 0,
        'a deep review blames a loss of half a point, if the gap is beyond its margin';
}
my $saved = file_with($game->to_json);
like mahjong_ok(qw(review --seat 0 --quick), $saved), qr/unchecked.*--quick/, 'a quick review says that it is unchecked';
is mahjong_ok(qw(review --seat 0), $saved), mahjong_ok(qw(review --seat 0 --deep), $saved), 'the default is the deep one';
is_deeply [ map { review($game, 0, @{$_})->{unchecked} > 0 ? 1 : 0 } [], [ effort => 'quick' ] ], [ 0, 1 ], 'from Perl too';

done_testing;
