#!perl

# Drills, checked against the scorer and the advice by their lines alone. DRILLS sets how many of each exact kind.

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Ask   qw(ask);
use Game::Mahjong::Drill qw(drill kinds);
use JSON::PP             qw(decode_json);
use List::Util           qw(min);
use Test::More;
use TestKit qw(dies_with mahjong mahjong_json mahjong_ok play_out);

sub drills {
    my ($kind, $count, @options) = @_;
    my $run = mahjong('drill', $kind, qw(--json --seed t --count), $count, @options);
    return map { decode_json($_) } split /\n/, $run->{out};
}

sub answered {
    my ($verb, $line, @options) = @_;
    return decode_json(JSON::PP->new->utf8->encode(ask($verb => $line, @options)->{data}));
}

my $EXACT  = $ENV{DRILLS} // 30;
my @scores = drills(score => $EXACT);
is_deeply [ map { $_->{answers} } @scores ], [ map { [ answered(score => $_->{line})->{points} ] } @scores ],
    'a win has the points that the scorer gives its line';
is_deeply [ map { $_->{grade} } @scores[ 0, 3, 6 ] ], [ 1, 2, 3 ], 'and a run grows harder';

sub winning_tiles {
    my ($line) = @_;
    $line .= ' ;' if $line !~ /;/;
    my $wins = sub { (ask(score => "$line by=discard win=$_[0]")->{data}{points} // 0) >= 8 };
    return [ grep { $wins->($_) } map { Game::Mahjong::Tiles::code_of($_) } 1 .. 34 ];
}
my @waits = drills(waits => $EXACT);
is_deeply [ map { $_->{answers} } @waits ], [ map { winning_tiles($_->{line}) } @waits ], 'the waits are every tile that makes 8';
ok((grep { $_->{why} =~ /only/ } @waits), 'and some hands have one that falls short');

for my $kind (qw(throw call)) {
    my (@wrong, $passes);
    for my $drill (drills($kind => 10)) {
        my $text    = sub { JSON::PP->new->canonical->allow_nonref->encode($_[0]) };
        my %is_right = map { $text->($_) => 1 } @{ $drill->{answers} };
        my $options = mahjong_json('advise', '--deep', $drill->{line})->{options};
        my @losses  = map { $options->[0]{value} - $_->{value} } @{$options};
        my @marks   = map { $is_right{ $text->($kind eq 'throw' ? $_->{move}{tile} : $_->{move}) } } @{$options};
        push @wrong, $drill->{seed} if grep { $marks[$_] ? $losses[$_] >= 1 : $losses[$_] < 1 } 0 .. $#marks;
        $passes += $is_right{ $text->({ kind => 'pass' }) } // 0;
    }
    is_deeply \@wrong, [], "$kind: a wrong move loses a point, and a right one does not";
    ok $passes > 0 && $passes < 10, 'some calls are passes, and some are not' if $kind eq 'call';
}

my @routes = drills(route => 10);
is_deeply [ map { $_->{answers} } @routes ], [ map { [ mahjong_json('advise', $_->{line})->{routes}[0]{fan} ] } @routes ],
    'the route is the first of the advice';

sub is_far_safer {
    my ($drill) = @_;
    my %danger = map { $_->{move}{tile} => $_->{danger} } @{ mahjong_json('advise', $drill->{line})->{options} };
    my ($safe) = @{ $drill->{answers} };
    return 4 * $danger{$safe} <= min map { $danger{$_} } grep { $_ ne $safe } @{ $drill->{choices} };
}
is scalar(grep { is_far_safer($_) } drills(safe => 8)), 8, 'the safe tile is far safer than the others';

is drill('score', seed => $scores[4]{seed})->{line}, $scores[4]{line}, 'a seed gives its drill again, in Perl too';
is drill('score', seed => 't')->{line}, '45688m 789p 12388s 8m ; by=discard prevailing=N seat=N', 'and on any machine';
is scalar(grep { $_->{why} =~ /Half Flush/ } drills(score => 4, '--fan', '混一色')), 4, 'a drill can be narrowed to a fan';
unlike drill($_, seed => 't', lang => 'zh')->{question}, qr/[a-z]{2}/, "$_ is asked in Chinese" for kinds();

my $run = mahjong(\"what\n$scores[0]{answers}[0]\r\n1\nquit\n", qw(drill score --seed t));
like $run->{out}, qr/How many points.*not one of the answers.*Right[.].*The answer is $scores[1]{answers}[0].*1 of 2 right/s,
    'the terminal asks, marks and explains';
like mahjong(qw(drill chess))->{err},             qr/score, waits/,                   'an unknown kind is refused with the choices';
like mahjong(qw(drill score --fan rainbow))->{err}, qr/mixed_shifted_chows/,          'and so is an unknown fan';
dies_with(sub { drill('score', fan => 'flower_tiles') }, 'choose a commoner fan');
dies_with(sub { drill('score', seed => 'x' x 101) },       'at most 100 bytes');

my $saved    = 't/fixtures/game-format-2.json';
my @mistakes = drills(mistakes => 2, $saved);
my %was_met  = map { $_->{line} => 1 } map { @{ decode_json($_)->{decisions} } } split /\n/, mahjong(qw(review --json), $saved)->{out};
ok @mistakes && !grep({ $was_met{ $_->{line} } } @mistakes), 'the mistakes of a record come back with other tiles';
my $best = mahjong_json(qw(advise --deep), $mistakes[0]{line})->{options}[0]{move};
ok((grep { ref($_) ? $_->{kind} eq $best->{kind} : $_ eq $best->{tile} } @{ $mistakes[0]{answers} }), 'and are judged afresh');

my $practice = Game::Mahjong::Rules->from_json(Game::Mahjong::Rules->new(seed => 'weak', minimum => 0)->to_json);
ok((grep { defined $_->{winner} && $_->{points} - $_->{flowers} < 8 } @{ play_out($practice, 2)->history }),
    'a practice game keeps its minimum, and small hands win it');
like mahjong(qw(play --minimum 9))->{err}, qr/minimum must be .*0 to 8/, 'a higher one is refused';

like mahjong_ok(qw(fans --common)), qr/\A\d+  Mixed Shifted Chows.*main fan of \d+% of wins.*Goes with/s, 'the commonest fan comes first';

is_deeply [ map { Game::Mahjong::Drill::drill($_, seed => 'rare', fan => 'upper_tiles')->{kind} } qw(score route) ],
    [qw(score route)], 'a rare fan has drills';

done_testing;
