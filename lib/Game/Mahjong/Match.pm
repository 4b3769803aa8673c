package Game::Mahjong::Match;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';
use Game::Mahjong::Rules ();

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Match - one real match, checked and ready to step through

=head1 SYNOPSIS

    use Game::Mahjong::Replay;

    my $log = join "\n", 'Match demo', 'Wind 0',
        'Player 0 Deal W1 W2 W3 W4 W5 W6 W7 W8 W9 B1 B1 B1 J1',
        'Player 1 Deal W2 W5 W8 B2 B5 B8 T2 T5 T8 F1 F2 F3 F4',
        'Player 2 Deal W3 W6 W9 B3 B6 B9 T3 T6 T9 F1 F2 F3 F4',
        'Player 3 Deal W1 W4 W7 B2 B4 B7 T1 T4 T7 F1 F2 F3 F4',
        'Player 0 Draw J1', 'Player 0 Hu J1', 'Fan 23 清龙*1+不求人*1+幺九刻*1+缺一门*1+单钓将*1',
        'Score 93 -31 -31 -31';
    my $match = Game::Mahjong::Replay->new(text => $log)->next_match;
    my @examples;
    while (my $step = $match->next_step) {
        push @examples, [ $step->{view}, $step->{move} ];
    }
    $examples[0][1];    # => { kind => 'win' }

=head1 DESCRIPTION

L<Game::Mahjong::Replay> returns one of these for each match in a file. By then every move has been checked against the
rules. You can ask whether the match was sound, or step through it and see each decision as its player saw it, which is
how training data for a bot is made.

=head1 METHODS

=head2 id, ok, problem, report, TO_JSON

    [ $match->id, $match->ok, $match->problem ];    # => ['demo', 1, undef]
    $match->report->{scores};                       # => [93, -31, -31, -31]

The match's name; whether every move is legal and every score equal; and if not, the first fault with its line or
JSON entry. C<report> is C<{match, ok, rules, winner, from, by, fans, points, scores, problem}>, by our count. C<rules>
names the rule set that was used, C<from> is the seat that gave the winning tile, C<by> is C<self>, C<discard> or C<rob>,
and each fan is C<{key, points, times}>. If a hand went on after a false win, C<false_wins> lists the seats that called
one, and C<scores> are the record's own.

=head2 players

    $match->players;    # => []

Returns a reference to the players' names, by their seats in this match. The list is empty if the log names nobody.

=head2 next_step

    $match->next_step;    # => undef

Makes the next move and returns C<{seat, move, view, place}>, with the seat's L<Game::Mahjong::Search/view_of> as
it was before the move. Passes, which logs leave out, are steps too. Returns undef at the end or at the problem.

=head2 view_of, rules

    $match->view_of(2)->{phase};    # => 'finished'
    $match->rules->totals;          # => [93, -31, -31, -31]

Any seat's view after the steps so far, and a copy of the L<Game::Mahjong::Rules> there. Both are undef if the
match never began. Tiles that the log never draws are in the walls in table order.

=head2 review

    $match->review(0);    # => ()

Lists the seat's discards that left it further from a legal win than another would have, judged by what it could
see, as C<{place, turn, hand, tile, distance, best, best_distance}>. L<Game::Mahjong::Review> judges every decision.

=cut
