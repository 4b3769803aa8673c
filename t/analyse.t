#!perl

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Test::More;
use TestKit qw(mahjong mahjong_json mahjong_ok);

for my $case (
    [ '234m 567p 34678s 88p E',        'ready_only_self_drawn', qr/\A.*: ready, but only self-drawn\n/ ],
    [ '234m 567p 34678s 88p',          'ready_only_self_drawn', qr/\A.*: ready, but only self-drawn\n/ ],
    [ '123m 567p 34678s 99s E',        'ready_but_short',       qr/discarding E leaves the hand 2 from ready/ ],
    [ '123m 456p 78s NN pung(999p) E', 'ready',                 qr/\A.*: ready\n/ ],
    [ '123m 456p 789s 234m 55p', 'wins',                    qr/\A.*: wins for 13 points with 5p, on a discard\n\z/ ],
    [ '234m 567p 34678s 88p 2s', 'wins_only_self_drawn',    qr/\A.*: wins for 9 points with 2s, but only self-drawn/ ],
    [ '123m 567p 34678s 99s ; seen=555s', 'ready',          qr/^  5s +9 +11 +Last Tile/m ],
    [ '123m 456p 789s 234m E ; seen=EEE', 'ready_but_dead', qr/no winning tile is left/ ],
    )
{
    my ($hand, $verdict, $words) = @{$case};
    is mahjong_json('analyse', $hand)->{verdict}, $verdict, "$hand is $verdict";
    like mahjong_ok('analyse', $hand),   $words,      'and people are told so';
    unlike mahjong_ok('analyse', $hand), qr/Warning/, 'with no warning';
}
like mahjong_ok('analyse', '5678m 56p 67899s kong(9999p)'),
    qr/Warning: discarding 5m leads to no legal win.*discard 8m: ready/s,
    'a warning recommends another discard';

my $last_tile = '123m 567p 34678s 99s ; win=5s seen=';
is mahjong_json('score', "${last_tile}555s")->{points}, 9, 'Last Tile follows from the tiles seen';
is mahjong_json('score', $last_tile =~ s/seen=/left=5s 9m 5s right = chow(345s)/r)->{points}, 9, 'whoever shows them';
like mahjong('score', "${last_tile}5555s")->{err}, qr/more than four of s5/, 'and a fifth copy is refused';
is mahjong_json('score', '123m 567p 34678s 99s ; seen=555s')->{waits}[1]{discard}, 9, 'also in the table of waits';
like mahjong_ok('score', '234m 234p 456s 789s 55p F1 F2; win=4m'), qr/\A.*: cannot win with 8 points\n/,
    'the heading has the verdict';

is_deeply [ @{ mahjong_json('score', '123m 456p 89s 234m 55p + 7s') }{qw(win points)} ], [ 's7', 13 ],
    '+ marks the winning tile';
like mahjong('score', '123m 456p 89s 234m 55p + 7s ; win=5p')->{err}, qr/names another/,
    'which win= may not contradict';
is mahjong_json('score', 'SSS 123m 456p 789s 55p ; round=南 seat=south wind')->{points},
    mahjong_json('score', 'SSS 123m 456p 789s 55p ; prevailing=S seat=S')->{points}, 'round and Chinese winds are read';

sub fans_found {
    my @words = @_;
    return [ map { $_->{key} } mahjong_json('fans', @words) ];
}
is_deeply fans_found($_),            ['pure_straight'], "$_ finds its fan" for '清龍', '清龙', 'Pure Straight';
is_deeply fans_found('碰碰胡'),         ['all_pungs'],     'so does another spelling';
is_deeply fans_found($_),            ['single_wait'],   "$_ is the Single Wait" for '单吊将', '單吊', '单钓将';
is_deeply fans_found('對對胡'),         ['all_pungs'],                                'a nickname finds its fan';
is_deeply fans_found(qw(48 points)), [qw(quadruple_chow four_pure_shifted_pungs)], 'points find theirs';
is_deeply fans_found(48), [qw(two_concealed_kongs quadruple_chow four_pure_shifted_pungs)],
    'and a bare number finds both';
like mahjong_ok(qw(fans full flush)), qr/Excludes: No Honors/, 'with what they exclude';
like mahjong_ok($_, qw(--names chinese), '123m 456p 78s NN pung(999p)'), qr/\A(?!.*Straight).*花龙/s,
    "$_ has Chinese names"
    for qw(score plan advise analyse);
my @columns = map { length s/\p{Han}/../gr }
    mahjong_ok(qw(score --names chinese), '123m 456p 789s 234m 55p') =~ /^(  \S+ +\d+)(?:  |$)/mg;
is_deeply \@columns, [ ($columns[0]) x 5 ], 'with the columns still aligned';

done_testing;
