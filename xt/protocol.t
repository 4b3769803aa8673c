#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Test::More;
use TestKit qw(corpus mahjong_json run);
use Game::Mahjong;

my $logs = corpus('logs');
my $rust = run(q{}, qw(cargo test --locked --workspace --lib -- --ignored given_the_real));
like $rust->{out}, qr/ok[.] 2 passed/, 'both sides of the protocol agree with the real logs' or diag $rust->{out};

my %report = map { $_->{match} => $_ } mahjong_json('replay', glob "$logs/*.json");
ok $report{$_}{ok}, "$_ replays" for qw(site-download discarder-valued kong-with-empty-wall);
for my $name (qw(false-win illegal-move)) {
    like $report{$name}{problem}, qr/forfeit: seat 2/, "$name is a forfeit";
    is_deeply $report{$name}{scores}, [ 10, 10, -30, 10 ], 'with its scores';
}
ok(Game::Mahjong::Replay->new(file => "$logs/false-win.json")->next_match->next_step, 'and its earlier moves');

done_testing;
