package Game::Mahjong::Terminal::Picture;

# Private: tiles, seats and the table as lines of text, at most 80 columns wide.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Fans     ();
use Game::Mahjong::Notation ();
use Game::Mahjong::Result   ();
use Game::Mahjong::Tiles    qw(code_of glyph_of);
use List::Util              qw(max);

our $VERSION = '0.30';

my $WIDTH  = 79;
my @WINDS  = qw(East South West North);
my @PLACES = qw(you right across left);
my %PAINT  = (m => 31, p => 36, s => 32, dr => '1;31', dg => '1;32', bold => 1, dim => 2);
my %FRAME  = (
    ascii   => [ '+--+',                             q{|},       '+--+' ],
    unicode => [ "\x{250C}\x{2500}\x{2500}\x{2510}", "\x{2502}", "\x{2514}\x{2500}\x{2500}\x{2518}" ],
);

# Takes seat, colour, glyphs, names and ascii. `winds` is set at each deal.
sub new {
    my ($class, %style) = @_;
    return bless {%style}, $class;
}

sub set_winds {
    my ($self, @winds) = @_;
    $self->{winds} = \@winds;
    return;
}

sub paint {
    my ($self, $paint, $text) = @_;
    return $self->{colour} && $PAINT{$paint} ? "\e[$PAINT{$paint}m$text\e[0m" : $text;
}

sub _columns {
    my ($text) = @_;
    return length $text =~ s/\e\[[\d;]*m|\x{FE0E}//gr =~ s/\p{Han}/../gr;
}

# Joins words into lines that fit, the first after the label and the rest beneath it.
sub wrap {
    my (undef, $label, @words) = @_;
    my @lines = ($label);
    for my $word (@words) {
        push @lines, q{ } x _columns($label) if _columns("$lines[-1] $word") > $WIDTH;
        $lines[-1] .= " $word";
    }
    return @lines;
}

# A tile in two columns. The red dragon's glyph needs a selector to stay text.
sub face {
    my ($self, $kind) = @_;
    my $code = code_of($kind);
    my $text = $self->{glyphs} ? glyph_of($kind) . "\x{FE0E} " : sprintf '%-2s', Game::Mahjong::Notation::print($kind);
    return $self->paint($code =~ /^([mps])/ ? $1 : $code, $text);
}

sub name {
    my ($self, @kinds) = @_;
    return join q{ }, map { $self->face($_) =~ s/ (?=\e|\z)//r } @kinds;
}

# The wind changes with each hand, and the place never does.
sub seat_name {
    my ($self, $seat) = @_;
    my $place = defined $self->{seat} ? $PLACES[ ($seat - $self->{seat}) % 4 ] : "seat $seat";
    return "$WINDS[ $self->{winds}[$seat] ] ($place)";
}

sub fan_name {
    my ($self, $key) = @_;
    my $fan = Game::Mahjong::Fans::by_key($key);
    return lc $self->{names} eq 'chinese' ? $fan->chinese : $fan->name;
}

sub padded {
    my (undef, $text, $columns) = @_;
    return $text . q{ } x max(0, $columns - _columns($text));
}

# The concealed tiles in the order that they are numbered: sorted, with the drawn tile last.
sub rack {
    my (undef, $view) = @_;
    return $view->{hand}->tiles if !$view->{drawn};
    return ($view->{hand}->clone->remove($view->{drawn})->tiles, $view->{drawn});
}

# A line with one cell of four columns for each tile of the rack.
sub _rack_line {
    my ($view, @cells) = @_;
    splice @cells, -1, 0, q{  } if $view->{drawn};
    return join(q{}, q{  }, @cells) =~ s/\s+\z//r;
}

sub pointer {
    my ($self, $view, $place) = @_;
    my $mark = $self->{ascii} ? ' ^^ ' : " \x{25B2}\x{25B2} ";
    my @rack = $self->rack($view);
    return _rack_line($view, map { $_ == $place ? $mark : q{ } x 4 } 0 .. $#rack);
}

sub _meld {
    my ($self, $meld) = @_;
    return '[hidden kong]' if !@{ $meld->{tiles} };
    return '[' . $self->name(@{ $meld->{tiles} }) . ($meld->{concealed} ? ' hidden]' : ']');
}

sub _seat_lines {
    my ($self, $view, $seat) = @_;
    my $label = sprintf '%s %-14s %+5d ', $seat == $view->{turn} ? q{>} : q{ }, $self->seat_name($seat),
        $view->{totals}[$seat];
    my @shown =
        ((map { $self->_meld($_) } @{ $view->{melds}[$seat] }), map { $self->name($_) } @{ $view->{flowers}[$seat] });
    my @pool = map { $self->face($_) } @{ $view->{pools}[$seat] };
    return ($self->wrap($self->paint('bold', $label), @shown),
        @pool ? $self->wrap($self->paint('dim', '    threw'), @pool) : ());
}

# `leaves` gives, for a kind, the distance to a legal win that throwing it would leave.
sub table {
    my ($self, $view, $leaves) = @_;
    my ($top, $side, $bottom)  = @{ $FRAME{ $self->{ascii} ? 'ascii' : 'unicode' } };
    my @rack  = $self->rack($view);
    my $hands = $view->{last_hand} // Game::Mahjong::Result::HANDS();
    my $title = "Hand $view->{hand_no} of $hands, $WINDS[ $view->{prevailing} ] round, $view->{wall} in the wall";
    my @lines = (
        $self->paint('bold', $title),
        q{},
        (map { $self->_seat_lines($view, ($view->{seat} + $_) % 4) } 1 .. 4),
        _rack_line($view, ($top) x @rack),
        _rack_line($view, map { $side . $self->face($_) . $side } @rack),
        _rack_line($view, ($bottom) x @rack),
    );
    return @lines if !$leaves;
    my $aside = sub {
        my ($line, $words) = @_;
        return $line . q{ } x max(2, 4 * @rack + 6 - _columns($line)) . $self->paint('dim', $words);
    };
    return (
        @lines,
        $aside->(_rack_line($view, map { sprintf ' %2d ', $_ } 1 .. @rack), 'type to throw'),
        $aside->(
            $self->paint('dim', _rack_line($view, map { sprintf '(%2s)', $leaves->{$_} // q{-} } @rack)),
            'from ready for 8'
        ),
    );
}

1;
