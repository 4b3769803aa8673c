package Game::Mahjong::Terminal::Player;

# Private: asks a person for a move, and answers their questions on the way.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Notation          qw(check parse_hand);
use Game::Mahjong::Terminal::Console ();

our $VERSION = '0.30';

my @HELP = split /\n/, <<'HELP';
  7, or d 5m   throw the tile above that number, or that tile
  kong [5m]    declare or claim a kong
  win          win, if the hand has 8 points
  pung, pass   answer a discard
  chow [n]     claim a chow; n, or your two tiles, choose among several
  hint         the best few moves, with their chance, value and danger
  undo         take back your last move
  table, fans  show the table again, or the scoring patterns
  help, quit
HELP

my %QUESTION = (
    table => \&_table,
    hint  => sub { $_[0]{session}->hint($_[0]{format}) },
    fans  => sub { $_[0]{session}->fans($_[0]{format}) },
    undo  => \&_undo,
    help  => sub { @HELP },
    quit  => \&Game::Mahjong::Terminal::Console::leave,
);
my %SHORT = (
    q{?} => 'help',
    (map { $_ => 'quit' } qw(q exit)),
    (map { $_ => 'discard' } qw(d throw)),
    chi  => 'chow',
    peng => 'pung',
    hu   => 'win',
);

# Takes session, console, picture and format.
sub new {
    my ($class, %self) = @_;
    return bless \%self, $class;
}

# Shows the table, and asks until a move is made, or one is taken back and `after_undo` has been called.
sub move {
    my ($self, $after_undo) = @_;
    my $view = $self->{session}->view;
    local @{$self}{qw(view after_undo)} = ($view, $after_undo);
    $self->{console}->lines($self->_table);
    while (my @reply = $self->_hear($self->_ask)) {
        $self->{console}->lines(@reply);
        $self->{console}->lines($self->_table)
            if $self->{console}->can_pick && !$view->{window} && $reply[0] !~ /Hand \d+ of/;
    }
    return;
}

sub _undo {
    my ($self) = @_;
    return '  You have made no move yet.' if !$self->{session}->undo;
    $self->{after_undo}->();
    return;
}

sub _legal {
    my ($self, $kind) = @_;
    return grep { $_->{kind} eq $kind } $self->{session}->calls;
}

sub _table {
    my ($self) = @_;
    my ($view, $picture) = @{$self}{qw(view picture)};
    return $picture->table($view, $view->{window} ? undef : $self->{session}->distances);
}

# A move as it is typed.
sub _words {
    my ($self, $move) = @_;
    my $picture = $self->{picture};
    return ($move->{kind} eq 'discard' ? 'd ' : 'kong ') . $picture->name($move->{tile}) if $move->{tile};
    return $move->{kind}                                                                 if $move->{kind} ne 'chow';
    my @chows = $self->_legal('chow');
    my ($number) =
        grep { $chows[ $_ - 1 ]{tiles}[0] == $move->{tiles}[0] && $chows[ $_ - 1 ]{tiles}[1] == $move->{tiles}[1] }
        1 .. @chows;
    return (@chows > 1 ? "chow $number" : 'chow') . ' (' . $picture->name(@{ $move->{tiles} }) . ')';
}

sub _ask {
    my ($self) = @_;
    my ($view, $picture, $console) = @{$self}{qw(view picture console)};
    my @choices = map { $self->_words($_) . q{,} } $self->{session}->calls;
    if (my $window = $view->{window}) {
        my $verb  = $window->{kind} eq 'rob' ? 'adds to a pung' : 'threw';
        my $offer = $picture->seat_name($window->{from}) . " $verb " . $picture->name($window->{tile}) . q{:};
        $console->lines($picture->wrap($offer, @choices, 'hint'));
        return $console->ask('> ');
    }
    $console->lines($picture->wrap('Your turn:', @choices, 'a number,', 'hint,', 'undo,', 'help'));
    my @rack = $picture->rack($view);
    return $console->pick('> ', scalar @rack, sub { $picture->pointer($view, $_[0]) });
}

# Returns the lines to reply with, or nothing once a move has been made.
sub _hear {
    my ($self, $line) = @_;

    # A prompt's list has commas, and a hint goes on to the discard after a claim.
    my ($word, $rest) = $line =~ s/,\s*then\b.*|[,.:]\s*\z//isr =~ /\A[\s\x{FEFF}]*([^\s(]*)\s*(.*?)\s*\z/s;
    $word = $SHORT{ lc $word } // lc $word;
    return $QUESTION{$word}->($self) if $QUESTION{$word};
    my $move = $self->_read_move($word, $rest);
    return $self->{picture}->wrap(q{ }, split q{ }, $move) if !ref $move;
    my $refusal = $self->{session}->refusal_of($move);
    return defined $refusal ? q{  } . ucfirst($refusal) . q{.} : ();
}

# Returns a move, or what is wrong with the words.
sub _read_move {
    my ($self, $word, $rest) = @_;
    return { kind => $word }        if $word =~ /^(?:win|pass|pung)$/;
    return $self->_read_chow($rest) if $word eq 'chow';
    if ($word eq 'kong' && (!length $rest || $self->{view}{window})) {
        my @kongs = $self->_legal('kong');
        return @kongs > 1 ? 'Say which kong, as in: kong 5m' : $kongs[0] // 'You have no kong to make.';
    }
    my ($kind, $text) = $word =~ /^(?:discard|kong)$/ ? ($word, $rest) : ('discard', "$word$rest");
    my $tile = $self->_read_tile($text) or return 'That is not a move. Type a number under a tile, or help.';
    return { kind => $kind, tile => $tile };
}

sub _read_tile {
    my ($self, $text) = @_;
    my @rack = $self->{picture}->rack($self->{view});
    return $text <= @rack && $rack[ $text - 1 ] if $text =~ /\A[1-9][0-9]?\z/;
    my @tiles = _tiles_in($text);
    return @tiles == 1 && $tiles[0];
}

sub _tiles_in {
    my ($text) = @_;
    return check($text) ? () : @{ parse_hand($text)->{concealed} };
}

# A chow is chosen by its number, by the two tiles held or all three, or by both.
sub _read_chow {
    my ($self, $text) = @_;
    my @chows = $self->_legal('chow') or return 'You have no chow to claim.';
    my ($number, $named) = $text =~ /\A(?:([1-9])(?=\s*(?:[(]|\z)))?\s*(?:with\b)?(.*)/is;
    my @meant = $number ? $chows[ $number - 1 ] // () : @chows;
    if ($named =~ /\S/) {
        my @held = grep { $_ != $self->{view}{window}{tile} } _tiles_in($named =~ tr/()//dr);
        @meant = grep { "@{ $_->{tiles} }" eq "@held" } @meant;
    }
    return @meant == 1 ? $meant[0] : 'Say which chow: ' . join(', or ', map { $self->_words($_) } @chows) . q{.};
}

1;
