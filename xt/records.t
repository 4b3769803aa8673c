#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use JSON::PP qw(decode_json encode_json);
use Test::More;
use TestKit qw(corpus file_with mahjong_json slurp);

my ($session, $salasasa) = map { corpus("records/$_") } qw(tziakcha/session.json salasasa.json);
my @payments = map { $_->{step}{s} } @{ decode_json(slurp($session))->{records} };
my @hands    = mahjong_json('replay', $session, $salasasa);
is scalar(grep { $_->{ok} } @hands), @payments + 16, 'every real hand replays, with the totals that the sites give';
is_deeply [ map { $_->{scores} } @hands[ 0 .. $#payments ] ], \@payments, 'and with their payments';

my ($served, $decoded) =
    map { scalar mahjong_json('replay', corpus("records/tziakcha/$_.json")) } qw(hand-01-served hand-01);
is_deeply [ @{$served}{qw(ok scores)} ], [ @{$decoded}{qw(ok scores)} ], 'a packed hand is the same hand';

my @reviews = mahjong_json(qw(review --quick), $session, $salasasa);
is_deeply [ map { $_->{hands} } @reviews ], [ (scalar @payments) x 4, (16) x 4 ],
    'each of the eight players is followed through a whole game';
is_deeply [ grep { $_->{problem} || $_->{agreement} < 0.5 } @reviews ], [], 'and mostly agrees with the advice';

my $today = decode_json(slurp($salasasa));
for my $ticks (map { $_->{action_ticks} } values %{ $today->{game_round} }) {
    my $flowers = 0;
    $flowers++ while $ticks->[$flowers][0] =~ /^b[hd]$/;
    splice @{$ticks}, $flowers, 0, [ 'reset', 0 ];
}
my $served_today = file_with(encode_json({ success => \1, data => $today }));
is scalar(grep { $_->{ok} } mahjong_json('replay', $served_today)), 16, 'so is a game as salasasa serves it today';

my $late = corpus('records/odd/late-flower.json');
ok scalar(mahjong_json('replay', $late))->{ok}, 'a hand with a late flower is followed to its end';
is scalar(grep { !$_->{problem} && @{ $_->{decisions} } > 3 } mahjong_json('review', $late)), 4, 'and reviewed';
is_deeply [ map { $_->{hands} } mahjong_json(qw(review --quick), $session, corpus('records/tziakcha/hand-04.json')) ],
    [ (scalar @payments) x 4 ], 'a hand beside its own session counts once';

done_testing;
