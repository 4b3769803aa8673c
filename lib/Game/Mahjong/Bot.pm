package Game::Mahjong::Bot;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Bot - a computer player

=head1 SYNOPSIS

    use Game::Mahjong;

    my $game = Game::Mahjong::Rules->new(seed => 's');
    my $bot  = Game::Mahjong::Bot->new(level => 3);
    $game->apply(0, $bot->choose($game, 0))->error;    # => 0

=head1 DESCRIPTION

A bot chooses moves for one seat of a L<Game::Mahjong::Rules> game. There are five levels, of which 5 is the strongest.

A bot is given only its seat's view, so it cannot cheat, and the same view always gets the same move. Every level
wins when it may.

=over

=item Level 1

Discards its most isolated tile, and passes.

=item Level 2

Discards for the lowest shanten, then the most accepted tiles unseen. Declares a kong that costs no shanten. Claims
a pung or kong that lowers shanten if the set scores, the melds already reach 8, or it becomes ready for 8. Claims
a chow only to become ready for 8.

=item Level 3

Discards for the least distance to a legal win (L<Game::Mahjong::Plan>). Among equals it weighs every hand that is
nearest or one tile further, by how easily it comes and what it pays. It weighs claims the same way, and makes no
claim or kong that raises the distance.

=item Level 4

Plays the first option of L<Game::Mahjong::Advice>. Its moves, and those of level 5, may improve from one release to
the next. Those of levels 1 to 3 do not change.

=item Level 5

Plays the same advice after its second look. It takes about a hundredth of a second for a move, where level 4 takes well
under a millisecond.

=back

=head1 METHODS

=head2 new, level, seed, levels

    Game::Mahjong::Bot->new->level;    # => 2
    Game::Mahjong::Bot->levels;        # => 1, 2, 3, 4, 5

C<new> takes a C<level>, and a C<seed>, which it keeps though no level uses chance.

=head2 choose, hint

    $bot->choose($game, 0);    # => undef

A legal move for the seat, or undef if it is not waited on. C<hint> is the top level's move, whatever the bot's own.

=cut
