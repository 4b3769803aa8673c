package Game::Mahjong::Stats;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(stats);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Stats - a player's results and mistakes over many games

=head1 SYNOPSIS

    use Game::Mahjong;
    use Game::Mahjong::Stats qw(stats);

    my $game = Game::Mahjong::Rules->new(seed => 's');
    my ($east) = stats($game, 0);
    @{$east}{qw(games hands costliest)};    # => 1, 0, undef

=head1 FUNCTIONS

=head2 stats

Takes the arguments of L<Game::Mahjong::Review/review>, and returns a hash reference for each player, in order of name. A
list of matches may hold any number of games. With no seat or player, it counts everybody.

=for comment Not code.

    player, games    the name, and how many games it is in
    minimum          the points that a win needed in them; a player has one hash for each minimum
    hands            how many hands reached their end
    wins, self_drawn, dealt_in
                     how many of those the player won, won self-drawn, and threw the winning tile of
    mean_win         the points of an average win, or undef
    mean_score       the change in score of an average hand, or undef
    table_points     the sum over the whole games, or undef if there were none
    intervals        {value, low, high} for the rates of wins, self_drawn and dealt_in, and for
                     mean_score from 16 hands up. They are 95% intervals.
    fans             {fan, wins, share, usual} for each main fan of the wins. usual is its share of
                     level 4's wins, and a fan of undef stands for small fans alone.
    themes           by theme, the points that mistakes gave up a hand
    costliest        the theme that leads every other beyond its interval, in 16 hands or more; or undef
    examples         {line, move, best, lost} for its three costliest mistakes
    trend            {game, lost, themes} for each game, in order

The themes are these.

=for comment Not code.

    wrong_route      a discard that heads for another main fan than the best one does
    slower_shape     a worse discard on the same route
    missed_call      a chow, pung or kong that was not made
    bad_call         one that should not have been
    needless_risk    a move that loses by its danger
    needless_fold    a safer discard that gives up too much
    passed_win       a win that was not taken

The losses are those of a review, and so are estimates.

=cut
