package Game::Mahjong::Terminal::News;

# Private: what happens in a game, as lines of text.

use 5.016;
use strict;
use warnings;

our $VERSION = '0.30';

# Another seat's concealed kong has no tile.
sub _kong {
    my ($picture, $event) = @_;
    return "declares a $event->{how} kong" . (!$event->{tile} ? q{} : ' of ' . $picture->name($event->{tile}));
}

# What an event tells the players, if anything.
sub event {
    my ($picture, $event) = @_;
    my %words = (
        discard => sub { 'throws ' . $picture->name($event->{tile}) },
        flower  => sub { 'lays down ' . $picture->name($event->{tile}) },
        claimed => sub { "claims a $event->{meld}: " . $picture->name(@{ $event->{tiles} }) },
        kong    => $event->{how} && sub { _kong($picture, $event) },
    );
    my $words = $words{ $event->{kind} } or return;
    return $picture->seat_name($event->{seat} // $event->{actor}) . q{ } . $words->() . q{.};
}

sub _fan_line {
    my ($picture, $label, $points) = @_;
    return sprintf '  %s %4d', $picture->padded($label, 40), $points;
}

sub _win_lines {
    my ($picture, $end) = @_;
    my %how  = (rob => 'robbing the kong of ', discard => 'thrown by ');
    my $how  = $end->{by} eq 'self' ? 'self-drawn' : $how{ $end->{by} } . $picture->seat_name($end->{from});
    my $on   = $end->{tile}         ? 'on ' . $picture->name($end->{tile}) . ", $how" : 'with the dealt hand';
    my @fans = map {
        _fan_line(
            $picture,
            $picture->fan_name($_->{key}) . ($_->{times} > 1 ? " x$_->{times}" : q{}),
            $_->{points} * $_->{times}
        )
    } @{ $end->{fans} };
    return (
        $picture->paint('bold', "Hand $end->{hand}: " . $picture->seat_name($end->{winner}) . " wins $on."),
        $picture->wrap(q{ }, split q{ }, $end->{winning_hand}),
        @fans, _fan_line($picture, 'Total', $end->{points}),
    );
}

# How a hand ended, and each seat's change and tiles.
sub hand_end {
    my ($picture, $end, @hands) = @_;
    $hands[ $end->{winner} ] = $end->{winning_hand} if defined $end->{winner};
    my @ending =
        defined $end->{winner}
        ? _win_lines($picture, $end)
        : $picture->paint('bold', "Hand $end->{hand}: the wall is empty; nobody wins.");
    my @labels =
        map { sprintf '  %-14s %+4d  total %+5d ', $picture->seat_name($_), $end->{deltas}[$_], $end->{totals}[$_] }
        0 .. 3;
    return (q{}, @ending, map { $picture->wrap($labels[$_], split q{ }, $hands[$_]) } 0 .. 3);
}

sub game_end {
    my ($picture, $end) = @_;
    my @seats   = sort { $end->{places}[$a] <=> $end->{places}[$b] || $a <=> $b } 0 .. 3;
    my $verdict = defined $end->{winner} ? $picture->seat_name($end->{winner}) . ' wins' : 'a draw';
    return ($picture->paint('bold', "Game over: $verdict."),
        map { sprintf '  %d. %-14s %+6d', $end->{places}[$_], $picture->seat_name($_), $end->{totals}[$_] } @seats);
}

1;
