package Game::Mahjong::Search;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);
use Game::Mahjong::Hand   ();

our $VERSION = '0.50';

our @EXPORT_OK   = qw(view_of best);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Search - what a seat may know, and a bot's move from it

=head1 SYNOPSIS

    use Game::Mahjong::Rules;
    use Game::Mahjong::Search qw(:all);

    my $view = view_of(Game::Mahjong::Rules->new(seed => 's'), 0);
    best($view, 2)->{kind};    # => 'discard'

=head1 DESCRIPTION

A L<Game::Mahjong::Rules> object knows every player's tiles. A I<view> is the part that one player may see: their own
tiles, what lies on the table, and their legal moves. Give a view to a bot or send it to a client, and no hidden tile
can leak.

=head1 FUNCTIONS

=head2 view_of

    $view->{hand}->total;    # => 14

Returns a hash reference with nothing in it that the seat could not see:

=for comment Not code.

    seat, turn, dealer, phase, hand_no, prevailing, seat_wind, rules, table, totals, pools,
    replacement, claimed_this_turn
                   as the game's readers give them
    last_hand      the number of the game's last hand, if that is not 16
    hand           the seat's own Game::Mahjong::Hand
    drawn          its own drawn tile
    legal          its moves
    moves          how many moves everybody has seen: no pass, and no claim that lost
    window         the claim window, with only this seat's options and answer
    wall, walls    how many tiles are left in all, and at the duplicate table by seat
    discards       by seat, each as {tile, claimed}, oldest first
    discard_order  the seat of each of those, oldest first
    melds          by seat, as Meld's to_hash gives them; another seat's concealed kong has no tiles
    flowers        by seat
    visible        35 counts by kind, of the pools and all exposed melds
    seen           the same as a list of kinds, without the seat's own melds: the `seen` of Shanten and Plan

A game pauses after a discard only if some seat could claim it. So a view taken during that pause, whose C<phase> is
C<claim> or C<rob>, must reveal that somebody could, though not who or with what. A seat's view at its own decisions,
and its events, reveal nothing. To hide the pause too, show a seat only those, and wait as long after every discard.

=head2 best

    best({ %{$view}, legal => [] }, 1);    # => undef

The move of a L<Game::Mahjong::Bot> of this level (2 by default), or undef if the view has no legal move. The
view may have been through JSON, with its tiles as kinds or as codes, or be a line from
L<Game::Mahjong::Rules/line_for>.

=cut
