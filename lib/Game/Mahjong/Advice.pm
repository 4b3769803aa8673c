package Game::Mahjong::Advice;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(advise explain);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Advice - what to do, with the chance, worth and danger of every move

=head1 SYNOPSIS

    use Game::Mahjong::Advice qw(advise);

    my ($best) = advise('1234m 456p 78s NN pung(999p)');
    $best->{move};    # => { kind => 'discard', tile => 4 }

=head1 DESCRIPTION

This module says what a player should do next: which tile to throw, or whether to claim a discard. It looks only at what
that player can see. L</advise> lists the possible moves with their figures, and L</explain> adds the reason for the
best one, as data and as a sentence.

=head1 FUNCTIONS

=head2 advise

    my ($claim) = advise('12m 456p 789s 55s RR N', { offer => '3m', left => '9m E chow(345p)', turn => 5 });
    @{$claim}{qw(move then)};    # => { kind => 'chow', tiles => [1, 2] }, 31

    use Game::Mahjong;
    my $view = Game::Mahjong::Search::view_of(Game::Mahjong::Rules->new(seed => 's'), 0);
    scalar advise($view);    # => scalar @{ $view->{legal} }

Lists every option, best first. It takes a L<view|Game::Mahjong::Search/view_of>, which may have been through JSON, or
its L<line|Game::Mahjong::Rules/line_for>, or a hand and a L<context|Game::Mahjong::Context>. The hand has 14 tiles, or 13 with an C<offer>, or 13 alone, whose one
option is C<< {kind => 'wait'} >>. A complete hand of 14 is taken as self-drawn, on the last tile written, unless
C<by> says otherwise; it then wins exactly when L<Game::Mahjong::Score> says so, and for the same points. Both winds
are east unless they are given. A view describes the whole table, so beside one the context gives only C<targets>,
C<minimum>, C<why>, C<totals>, C<aim> and C<effort>.

An option is a hash. The figures from C<win> to C<table_points> are estimates, and the rest are exact.

=for comment Not code.

    move           as Game::Mahjong::Rules' apply takes it
    then           the discard after a chow or pung
    win            the chance that this seat wins the hand, against three good players
    value          the expected change in its score from this hand; the options are in its order
    danger         the chance that the tile thrown is won on at once, or that an added kong is robbed; 0 if
                   no tile is given up, or no hand could win on it
    cost           what this seat expects to pay if that tile is won on; 0 where the danger is 0
    table_points   only with the aim place: the expected table points, which then set the order
    margin         only after a second look: half the 95% interval of its gap in value to the first option
    distance, useful, left, targets
                   the plan of the hand that is left, for a win on a discard: see Game::Mahjong::Plan
    self_distance  the same distance for a self-drawn win
    routes         only for a move that why asks about: see ROUTES

The same input gets the same advice on every machine. A later release may have a better model, and so other figures.

It dies on a table that cannot exist, such as one with a fifth copy of a tile or with more discards than the wall
allows, and names the key at fault. A tile from C<across> or C<right> is no fault, but cannot be chowed.

=head2 explain

    use Game::Mahjong::Advice qw(explain);

    my $advice = explain('1234m 456p 78s NN pung(999p)', { why => 'N' });
    $advice->{stance};          # => 'attack'
    $advice->{versus}{move};    # => { kind => 'discard', tile => 31 }

Takes the same arguments as L</advise>, and returns the whole advice as a hash reference.

=for comment Not code.

    options    what advise lists
    routes     the first option's ways to a win: see ROUTES
    sentence   the best move, its aim and its danger, how it compares with another, and then the warnings
    warnings   a sentence for each rival who is to be feared, the readiest first
    stance     attack; careful, if danger changed the choice but the hand goes on; fold; or win
    versus     {move, because} for the second best move, or for the one that why asks about. because is
               chance, size or danger, whichever makes most of the difference in value, or else close
    reason     {move, kind, given_up} for the move that why asks about, or else the likeliest wrong one, if any.
               kind says what is wrong with it, as docs/advice.md lists, with its fan, tiles or side.
               given_up is a fan that it heads for, and that the best move's meld makes impossible
    equals     the other moves that cannot be told from the best
    threats    {side, ready, least, fans, routes} for each rival: the chance that it is ready, the fewest
               points that its win could have, the fans that its melds show or begin, and its routes
    needs      only with totals: what Game::Mahjong::Result's needs gives, with side in place of player

C<why> also takes an option's C<move>, just as it is listed. It dies if C<why> names a move that is not possible, or if the aim is C<place> and no totals are known.

=head1 ROUTES

A route is a main fan with the tiles that make it. The hands that reach 8 points with no fan of 6 or more are one route.
There are at most four, and the likeliest comes first.

    use Game::Mahjong::Advice qw(explain);

    my ($route) = @{ explain('12m 34p 78s EE RR 5m 9p 1s G', { turn => 1 })->{routes} };
    $route->{fan};    # => 'all_types'

=for comment Not code.

    fan        its key, or undef for small fans
    share      the estimated part of this seat's wins that come this way
    target     its likeliest whole hand, as Game::Mahjong::Plan gives one
    core       the tiles of that hand that make the fan
    distance   how far the seat is from waiting on that hand
    calls      {tile, kind} for each tile that is worth claiming, where kind is chow or pung
    spare      the tiles held that the route does not need

A rival's routes are C<{fan, chance, wants}>: a fan that its melds and discards point to, the chance that this is its main
one, and the kinds that the fan still needs.

=head1 THE ESTIMATES

A small neural network reads each rival's discards and melds, and estimates which tiles it holds, will throw and would win
on. Every complete hand is then weighed by how readily its missing tiles should come, and a second network turns those
weights into the chance and the size of a win. F<docs/evaluator.md> in the distribution gives the method.

The networks were trained on games that they played against themselves, most of them with a minimum of 8 points. So the
figures assume rivals who play about as well as the advice does. A difference in C<value> of under half a point is too
small for the model to tell.

=cut
