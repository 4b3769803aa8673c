package Game::Mahjong::Sheet;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';
use Game::Mahjong::Native qw(die_at_caller);    # XS finds it here, to die at our caller

our $VERSION = '0.50';

sub from_file {
    my ($class, $given, @options) = @_;
    require Game::Mahjong::File;
    my $path = Game::Mahjong::File::check_path('the sheet', $given);
    open my $in, '<:raw', $path or Game::Mahjong::File::cannot('read', $path);
    my $bytes = Game::Mahjong::File::read_up_to($in, Game::Mahjong::Command::Sheets::MOST_BYTES())
        // Game::Mahjong::File::cannot('read', $path);
    close $in;
    utf8::encode($path) if utf8::is_utf8($path);
    return _from_bytes($class, $bytes, $path, @options);
}

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Sheet - a table's score sheet, and the standings over many

=head1 SYNOPSIS

    use Game::Mahjong::Sheet;

    my $sheet = Game::Mahjong::Sheet->new(players => [qw(A B C D)]);
    $sheet->win('B', 'A', 12)->draw->short_win('A')->win('C', 'self', 9);
    $sheet->totals;    # => [-67, 29, 53, -15]

=head1 DESCRIPTION

A sheet keeps the score of a game that is played with real tiles. Tell it who won each hand, and it works out the
payments, the changes of seat and the final places. Several sheets add up to the standings of a club night or a tournament.

The deal passes after every hand. The players change seats each round: as it opens, east, south, west and north are
A B C D, then B A D C, then C D B A, then D C A B. A game has at most 16 hands, and may stop sooner.

Names take either case. Every list is by player, in the order in which they sat at the start. A row that is refused
dies, and changes nothing.

=head1 METHODS

=head2 new

Takes four C<players>, and the C<rules> under which a written hand is scored.

=head2 from_csv, from_file

    Game::Mahjong::Sheet->from_csv("Club night\nplayers;A;B;C;D\nwin;B;A;12\n")->totals;    # => [-20, 36, -8, -8]

Read a sheet of up to 1 MiB, from characters or from the path of a file in UTF-8. L<mahjong/sheet> describes its rows.
Both take C<rules>, and die with the line of a bad row or of a second table.

=head2 all_from_csv

    my @tables = Game::Mahjong::Sheet->all_from_csv("players,A,B,C,D\ndraw\nplayers,E,F,G,H\ndraw\n");
    $tables[1]->players->[0];    # => 'E'

Reads text that may hold several tables, and returns a sheet for each.

=head2 total

    Game::Mahjong::Sheet->new(players => [qw(A B C D)])->total(120, -40, -30, -50)->places;    # => [1, 3, 2, 4]

Gives the final totals of a game that was kept on paper, in place of its hands. They must add up to 0. Penalties are
given apart, before or after.

=head2 win, draw

    $sheet->win('D', 'C', '123m 456p 789s 234m 55p ; win=5p')->hands->[-1]{points};    # => 13

End a hand, and return the sheet. C<win> takes the winner, the player who threw the tile or C<self>, and the points or
a line that C<mahjong score> reads. The winds of such a line come from the sheet. Under 8 points is refused.

=head2 short_win, false_win, penalty

    $sheet->false_win('B')->penalty('D', 5)->hands->[-1]{changes};    # => [20, -60, 20, 15]

A win called with under 8 points costs 10 to each other player, and one with no complete hand 20. The hand goes on, and
that player cannot win it. A penalty is paid to nobody.

=head2 players, hands, totals, places, table_points, TO_JSON

    Game::Mahjong::Sheet->new(players => [qw(A B C D)])->win('A', 'B', 8)->table_points;    # => [4, 0, 1.5, 1.5]

Table points are 4, 2, 1 and 0, shared equally on a tie. C<TO_JSON> has all five. A hand is
C<{hand, prevailing, winds, result, winner, from, points, called_falsely, penalties, changes, totals}>, where a player
is a number from 0 to 3, and C<result> is C<win>, C<draw> or C<unfinished>.

=head2 to_csv

    $sheet->to_csv =~ /^1,East,win,B,A,12,-20,36,-8,-8$/m;    # => 1

The result, for a spreadsheet. A name that could be taken for a formula gets an apostrophe before it.

=head2 standings

    (Game::Mahjong::Sheet->standings($sheet, $sheet))[0]{games};    # => 2

Lists C<{place, player, games, table_points, score}> over any sheets, by table points and then by score. A sheet with
nothing but its players is left out.

=cut
