package Game::Mahjong::Rules;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';
use Game::Mahjong::Accepted ();
use Game::Mahjong::Error    ();
use Game::Mahjong::Hand     ();
use Game::Mahjong::Wall     ();

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Rules - a game, refereed

=head1 SYNOPSIS

    use Game::Mahjong;

    my $game = Game::Mahjong::Rules->new(seed => 'any bytes');
    my $bot  = Game::Mahjong::Bot->new(level => 2);
    while (my ($seat) = $game->waiting_on) {
        my $outcome = $game->apply($seat, $bot->choose($game, $seat));
        die $outcome->message if $outcome->error;
    }
    scalar @{ $game->history };    # => 16

=head1 DESCRIPTION

An object of this class is one game of four players. You give it each player's moves, and it makes the legal ones,
refuses the others and keeps the score. The moves may come from anybody, such as a client on a network.

The engine does no I/O and has no randomness but its seed. Seats are 0 to 3, and play passes upward. It makes the
draws and replaces bonus tiles by itself, and deals the next hand at once. The deal passes to the next seat after each
hand. The players keep their seats for the whole game, unless you ask for C<change_seats>.

In the C<discard> phase, the seat on turn plays C<< {kind => 'discard', tile => $kind} >>,
C<< {kind => 'kong', tile => $kind} >> or C<< {kind => 'win'} >>. After a chow or pung it can only discard.

In the C<claim> phase, seats answer a discard with a C<kind> of C<pass>, C<pung>, C<kong> (no C<tile>), C<win>, or
C<chow> with the two held C<tiles>. A win beats a pung or kong, which beats a chow; of two wins, the seat nearer
after the discarder has it. Only seats whose answer could still matter are waited on. The wall's last discard can
only be won on, and so can the tile of a promoted kong, in the C<rob> phase.

A tile in a move is a kind or its code, as in C<< {kind => 'discard', tile => 'm5'} >>. L</apply> also takes a move as
text.

The readers show every seat's tiles. Give a player L<Game::Mahjong::Search/view_of> and L</events_for> instead.

=head1 METHODS

=head2 new, clone

    $game = Game::Mahjong::Rules->new(
        position => {
            hands => [ '123456789m 111p RR', '258m 258p 258s ESWN', '369m 369p 369s ESWN', '147m 247p 147s ESWN' ],
            wall  => [qw(s9 s9)],
            drawn => 'dr',
        },
    )->clone;

Takes a C<seed>, and optionally C<hand_no> (1 to 16), C<totals> and C<rules> (C<wmo> or C<botzone>), which choose
the scoring only.

C<table> is C<standard>, which is sixteen hands from one wall, or C<duplicate>, which is Botzone's: one hand of 136
tiles, dealt by seat 0, with a wall of 21 for each seat and a C<prevailing> wind that you may give. There, a discard is
the last when the next seat's wall is empty.

A C<minimum> from 0 to 7 makes a practice game, in which a win needs fewer than 8 points. A saved game keeps it.

With a true C<change_seats>, the players change seats between rounds as the rulebook says, and their totals go with them.
Every method still speaks of seats, and L</players> says who is in each. A saved game keeps the option, and a review of it
follows each player. The terminal game and the app cannot play it on.

A C<position> replaces the first deal, and makes the seed optional. It has four C<hands>, and optionally a C<wall>
(empty by default), four C<pools>, C<turn>, C<dealer>, C<drawn> and C<claimed_this_turn>. At the duplicate table it has
four C<walls> instead. Tiles are kinds or codes. If the seat on turn has 13 tiles, it takes C<drawn>, or else draws.

=head2 waiting_on, legal

    $game->waiting_on;       # => 0
    ($game->legal(0))[0];    # => { kind => 'win' }

Lists of the seats that must move, and of the moves that a seat may make.

=head2 apply

    $game->apply(1, { kind => 'win' })->code;    # => 'not_your_turn'
    $game->apply('x', [])->code;                 # => 'bad_move'
    $game->apply(0, 'throw 5s')->code;           # => 'tile_not_held'
    $game->apply(0, { kind => 'win' })->error;   # => 0

Returns an object whose C<error> is 0, or a L<Game::Mahjong::Error>, and then nothing has changed. No seat or move
makes it die.

A move may be text, as a person would type it in English or Chinese: C<discard 5m>, C<throw 5m> or just C<5m>,
C<chow with 78m>, C<pung>, C<kong 5m>, C<win> or C<pass>. Its tiles are in the default notation. A chow or kong needs none if
the seat has only one. Text that is not exactly one move is refused as C<bad_move>.

=head2 text_of

    $game->text_of({ kind => 'chow', tiles => [qw(m7 m8)] });    # => 'chow with 78m'
    $game->text_of({ kind => 'pass' }, 'zh');                    # => '过'

A move in the words of the terminal game, in C<en> (the default) or C<zh>. L</apply> reads those words.

=head2 take_outcomes

    [ map { $_->{kind} } ($game->take_outcomes)[ 0 .. 2 ] ];    # => ['win', 'hand_end', 'deal']

Lists the events since the last call. This is the referee's full stream, which shows who could have claimed and the
tile of a concealed kong, so it is not for a player's eyes. Each has an C<actor> (a seat, or C<sys>), a C<kind> and:

=for comment Not code.

    deal        hand, round, prevailing, dealer, winds
    drew        seat, from (wall or back); never the tile
    flower      seat, tile
    discard     tile
    kong        on turn: tile, how (concealed or promoted)
    pass, pung, kong, win, chow    an answer; a chow has tiles
    claimed     seat, meld (chow, pung or kong), tiles, tile, from
    hand_end    hand, winner, by (self, discard, rob or exhausted), from, tile, winning_hand,
                fans ({key, points, times}), points, flowers, deltas, totals, concealed_kongs (by seat)
    game_end    winner, result, totals, places

=head2 events_for

    my ($deal) = grep { $_->{kind} eq 'deal' } $game->events_for(1);
    [ $deal->{n}, scalar @{ $deal->{tiles} } ];    # => [2, 14]

Lists what a seat may hear, from the index given (0 by default). It drains nothing, and is the same after
C<from_json>. Each event has its index as C<n>. They are those above, but with no answer to a discard, so that only a
claim that stood is heard, and with no tile for another seat's concealed kong. A C<deal> adds the seat's own C<tiles>,
and C<wall>, C<totals>, C<rules> and C<table>. Its own C<drew> adds the C<tile>. A game that began from a position
opens with the kind C<position>, which has the seat's C<view>.

    my ($end) = grep { $_->{kind} eq 'hand_end' } $game->events_for(0, 0, 'en');
    $end->{text};    # => 'East (you) wins on R, self-drawn.'

With a language, C<en> or C<zh>, each discard, claim, kong, flower and end of a hand also has C<text>, a sentence for that
seat's player.

=head2 line_for

    my ($best) = Game::Mahjong::Advice::advise($game->line_for(1));

All that a seat knows, as one line of text, with the settings of L<Game::Mahjong::Context>. Whatever takes a view takes
this line too, and gives the same answer. So do C<mahjong advise> and the app's Hand screen.

=head2 phase, turn, window

    $game->phase;    # => 'discard'

C<discard>, C<claim>, C<rob> or C<finished>; the seat on turn, or whose tile is on offer; and undef or
C<{kind, tile, from, may, answers}>, where C<kind> is the phase, and the last two are hashes by seat of the kinds
of claim open to it and of the move that it made.

=head2 hand_no, round, prevailing, dealer, seat_wind, next_seat

    [ $game->hand_no, $game->round, $game->dealer, $game->seat_wind(0) ];    # => [2, 1, 1, 3]

Hands and rounds count from 1, and winds are 0 to 3 for east to north.

=head2 hand_of, hands, pool_of, pools, wall

    $game->hand_of(1)->total;    # => 14

Copies of a seat's L<Game::Mahjong::Hand>, of its unclaimed discards, of all four of each, and of the
L<Game::Mahjong::Wall>.

=head2 drawn, drawn_from, replacement, claimed_this_turn, last_draw_emptied

    $game->drawn;    # => undef

The tile just drawn (undef for a dealt hand), from the C<wall> or the C<back>, in place of a C<kong> or a
C<flower>; whether this turn was reached by a chow or pung; and whether the latest draw emptied the wall.

=head2 players

    Game::Mahjong::Rules->new(seed => 's', hand_no => 5, change_seats => 1)->players;    # => [1, 0, 3, 2]

The player in each seat. A player is known by their seat in the first round.

=head2 totals, history, last, moves

    $game->last->{winner};    # => 0
    $game->moves;             # => 1

References to the four totals and to each C<hand_end> record; the latest of those; and the number of moves made.

=head2 status, is_active, winner, result

    $game->status;    # => 'active'

C<active> or C<finished>. A finished game's C<result> is C<score>, with a C<winner>, or C<draw> on a shared first.

=head2 seed, rules, table, minimum, to_string, check_invariants

    $game->check_invariants;    # => ()

What the game was made with; the whole table as text; and a list of whatever is broken in it.

=head2 to_json, from_json

    Game::Mahjong::Rules->from_json($game->to_json)->hand_no;    # => 2

A saved game is ASCII JSON of up to 16 MiB: C<format>, C<seed_hex>, C<hand_no>, C<totals>, C<rules>,
C<position> and C<moves>. The format is 1, or 2 for the duplicate table and for a position whose melds were claimed,
or 3 for C<change_seats> and for a position that has a past, as when the app plays on from a review.
Every later release will open it. Loading plays the moves again, and dies with the place
of a fault, the move that fails, or the number of a later format. A loaded game has no events waiting.

=head2 to_botzone

    my $hand = Game::Mahjong::Rules->new(seed => 's', table => 'duplicate', rules => 'botzone');
    while (my ($seat) = $hand->waiting_on) { $hand->apply($seat, $bot->choose($hand, $seat)) }
    $hand->to_botzone('mine') =~ /\AMatch mine\nWind 0\n/;    # => 1

A finished duplicate hand as a text log, which L<Game::Mahjong::Replay> reads. The name is one word, C<game> by default.

=cut
