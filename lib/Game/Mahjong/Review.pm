package Game::Mahjong::Review;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(review review_page);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Review - every decision of a seat, judged by what it could see

=head1 SYNOPSIS

    use Game::Mahjong;
    use Game::Mahjong::Review qw(:all);

    my $game = Game::Mahjong::Rules->new(seed => 's');
    $game->apply(0, Game::Mahjong::Bot->hint($game, 0));
    review($game, 0)->{agreement};    # => 1

=head1 DESCRIPTION

A review goes through a game that was played, and compares each of a player's decisions with the
L<advice|Game::Mahjong::Advice> for that moment. It finds the mistakes, says what each one cost, and gives the reason.

=head1 FUNCTIONS

Both functions take a game and a seat. The game is a L<Game::Mahjong::Rules>, finished or not, or a
L<Game::Mahjong::Match>, which is reviewed up to any fault. They use every core, and return undef for a match that never
began.

A record from tziakcha or salasasa has one match for each hand, and its players change seats. To follow one player
through it, give a reference to the list of matches and the player's name, as in C<review(\@matches, 'Ann')>.

=head2 review

    my ($first) = @{ review($game, 0)->{decisions} };
    @{$first}{qw(hand_no turn lost mistake)};    # => 1, 1, 0, 0

Returns what C<mahjong review --json> prints for one seat:

=for comment Not code.

    match         the name of the match; a game has none
    rules         the rule set that it was played under
    player, seat  whose review it is; the player's name is undef if the record has none
    agreement     the share of its moves that were the first option; undef if it made none
    lost          the value that it gave up, in all
    mistakes      how many decisions lost half a point or more; the model cannot tell smaller differences
    lost_in_mistakes
                  the value that those decisions gave up
    grades        how many decisions had each grade
    unchecked     how many of the mistakes have had no second look
    causes        the value given up in an average hand, by cause
    hands         how many hands it made a decision in
    problem       the fault at which a log stops
    false_wins    each {hand_no, seat, player}, after which the hand went on
    decisions     each as {hand_no, turn, line, move, best, lost, mistake, grade, cause, effort, options}

The C<line> is the whole position, and C<mahjong advise> gives it the same figures as the review does. In the last
hand of a game the options are in order of table points, as those of a hint are.

A decision's C<lost> is four fifths of the gap in C<value> between the first option and the move made, since play shows
that a gap overstates the loss by as much.

A C<grade> is C<best>, C<close> (under half a point lost), C<slip> (under 2), C<mistake> (under 6) or C<blunder>. A
C<cause> is C<speed>, C<size>, C<call> or C<danger>. A decision also has the C<stance>, C<versus>, C<reason>, C<threats>,
C<routes>, C<warnings> and C<sentence> of L<Game::Mahjong::Advice/explain>, which compare the best move with the one that was made.

Each move that would be blamed gets a second look, and is then a mistake only if its gap is also beyond the C<margin> of
that look. After the seat, C<< effort => 'quick' >> leaves that out. C<review_page> takes the same option.

The C<options> are those of L<Game::Mahjong::Advice>, with one target each. A decision's C<turn> counts the seat's
discards from 1, so it is one more than the turn that people are shown and that advice takes, which is the number of
discards already made.

=head2 review_page

    review_page($game, 0) =~ /\A<!DOCTYPE html>/;    # => 1

Returns one self-contained page, as characters to be written in UTF-8. With no seat it has the person's own seat of a
saved game, or else all four.

=cut
