#!perl

# A game played in text.

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Game::Mahjong;
use Test::More;
use TestKit qw(dies_with);

for my $lang (qw(en zh)) {
    my ($by_hash, $by_text) = map { Game::Mahjong::Rules->new(seed => "text $lang", hand_no => 11, minimum => 0) } 1, 2;
    my (%kinds, @misread);
    while (my ($seat) = $by_hash->waiting_on) {
        my @legal = $by_hash->legal($seat);
        for my $move (@legal) {
            my ($text, $expected, $read) = ($by_hash->text_of($move, $lang), $by_hash->clone, $by_text->clone);
            $expected->apply($seat, $move);
            push @misread, $text if $read->apply($seat, $text)->error || $read->to_json ne $expected->to_json;
            $kinds{ $move->{kind} } = 1;
        }
        my $move = $legal[0]{kind} eq 'discard' ? Game::Mahjong::Bot->new(level => 2)->choose($by_hash, $seat) : $legal[0];
        $_->apply($seat, $move) for $by_hash, $by_text;
    }
    is_deeply [ \@misread, scalar keys %kinds ], [ [], 6 ], "every kind of move is read as it is printed in $lang";
}

sub game {
    my ($first) = @_;
    my $hands   = [ '6m 1111p 258s ESWNR 9s', '4578m 369p 369s GGB', '666m 247p 147s ESWN', '129m 258p 258s ESWN' ];
    my $game    = Game::Mahjong::Rules->new(position => { hands => $hands, wall => [qw(s9 s9 dw dw)] });
    $game->apply(0, $first) if $first;
    return $game;
}

sub made {
    my ($first, $seat, $text) = @_;
    my $game = game($first);
    my $before  = $game->to_json;
    my $outcome = $game->apply($seat, $text);
    return $game->to_json eq $before ? $outcome->code : 'changed' if $outcome->error;
    return join q{ }, $game->to_json =~ /.*"seat":$seat,"kind":"(\w+)"(?:,"tiles?":\[?"(\w+)")?/ ? grep { defined } $1, $2 : ();
}

for my $case (
    [ 'discard m6', undef, 0, 'discard 6m', '  THROW  6m. ', '6m', 'm6', '打6万', '打 六万', 'ｄ　６ｍ' ],
    [ 'kong p1',    undef, 0, 'kong', 'Kong of 1p', '杠1筒' ],
    [ 'chow m7',    '6m',  1, 'chow with 78m', 'Chow With 8m, 7m', 'chi 678m', '吃78万' ],
    [ 'chow m5',    '6m',  1, 'chow 57m' ],
    [ 'pung',       '6m',  2, 'pung', 'pung 6m', '碰' ],
    [ 'kong',       '6m',  2, 'kong', 'kong 6m' ],
    [ 'tile_not_held', undef, 0, 'throw 7m' ],
    [ 'bad_move',      undef, 0, q{}, 'throw', 'throw 6m 9s', '6', 'help', 'win 9s', 'kong x', "6m\0", '6m' . q{ } x 300 ],
    [ 'bad_move',      '6m',  1, 'chow', 'chow 7m', 'chow with 78m, then throw B', 'pass 9s' ],
    [ 'bad_move',      '6m',  2, 'pung 7m', 'kong 1p' ],
    )
{
    my ($expected, $first, $seat, @texts) = @{$case};
    is_deeply [ map { made($first, $seat, $_) } @texts ], [ ($expected) x @texts ], "texts that mean $expected";
}

my $game = game('6m');
$game->apply(2, 'pung');
$game->apply(1, 'pass');
is_deeply [ map { $_->{text} // () } $game->events_for(2, 1, 'en') ],
    [ 'East (across) throws 6m.', 'West (you) claims a pung: 666m.' ], 'events are told to one seat';
like join(q{}, map { $_->{text} // () } $game->events_for(0, 0, 'zh')), qr/\A东（你）打出.*碰/, 'in Chinese too';
is_deeply [ map { $_->{n} } $game->events_for(2, 1, 'en') ], [ map { $_->{n} } $game->events_for(2, 1) ],
    'with the same numbers';
dies_with(sub { $game->events_for(2, 0, 'fr') },  'en');
dies_with(sub { $game->text_of({ kind => 'x' }) }, 'not a move');

done_testing;
