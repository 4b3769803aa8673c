package Game::Mahjong::Terminal::Player;

# Private: asks a person for a move, and answers their questions on the way.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Fans              ();
use Game::Mahjong::Notation          qw(check parse_hand);
use Game::Mahjong::Plan              ();
use Game::Mahjong::Search            qw(best);
use Game::Mahjong::Shanten           ();
use Game::Mahjong::Terminal::Console ();

our $VERSION = '0.10';

my @HELP = split /\n/, <<'HELP';
  7, or d 5m   throw the tile above that number, or that tile
  kong [5m]    declare or claim a kong
  win          win, if the hand has 8 points
  pung, pass   answer a discard
  chow [n]     claim a chow; n chooses among several
  hint         the best bot's move, and the hand that it aims at
  table, fans  show the table again, or the scoring patterns
  help, quit
HELP

my %QUESTION = (
    table => \&_table,
    hint  => \&_hint,
    fans  => \&_fans,
    help  => sub { @HELP },
    quit  => \&Game::Mahjong::Terminal::Console::leave,
);
my %SHORT = (q{?} => 'help', q => 'quit', exit => 'quit', d => 'discard', chi => 'chow', peng => 'pung', hu => 'win');

# Takes console and picture.
sub new {
    my ($class, %self) = @_;
    return bless \%self, $class;
}

# Shows the table, and asks until `apply` accepts a move.
sub move {
    my ($self, $view, $apply) = @_;
    $self->{view} = $view;
    $self->{console}->lines($self->_table);
    while (my @reply = $self->_hear($self->_ask, $apply)) {
        $self->{console}->lines(@reply);
        $self->{console}->lines($self->_table)
            if $self->{console}{pick} && !$view->{window} && $reply[0] !~ /Hand \d+ of/;
    }
    return;
}

sub _legal {
    my ($self, $kind) = @_;
    return grep { $_->{kind} eq $kind } @{ $self->{view}{legal} };
}

sub _table {
    my ($self) = @_;
    my ($view, $picture) = @{$self}{qw(view picture)};
    my @rows = $view->{window} ? () : Game::Mahjong::Shanten::discards($view->{hand}, seen => $view->{seen});
    return $picture->table($view, @rows ? { map { @{$_}{qw(tile shanten)} } @rows } : undef);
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
    my @choices = map { $self->_words($_) . q{,} } grep { $_->{kind} ne 'discard' } @{ $view->{legal} };
    if (my $window = $view->{window}) {
        my $verb  = $window->{kind} eq 'rob' ? 'adds to a pung' : 'threw';
        my $offer = $picture->seat_name($window->{from}) . " $verb " . $picture->name($window->{tile}) . q{:};
        $console->lines($picture->wrap($offer, @choices, 'hint'));
        return $console->ask('> ');
    }
    $console->lines($picture->wrap('Your turn:', @choices, 'a number,', 'hint,', 'help'));
    my @rack = $picture->rack($view);
    return $console->pick('> ', scalar @rack, sub { $picture->pointer($view, $_[0]) });
}

# Returns the lines to reply with, or nothing once a move has been made.
sub _hear {
    my ($self, $line, $apply) = @_;
    my ($word, $rest) = $line =~ /\A[\s\x{FEFF}]*(\S*)\s*(.*?)\s*\z/s;
    $word = $SHORT{ lc $word } // lc $word;
    return $QUESTION{$word}->($self) if $QUESTION{$word};
    my $move = $self->_read_move($word, $rest);
    return $self->{picture}->wrap(q{ }, split q{ }, $move) if !ref $move;
    my $outcome = $apply->($move);
    return $outcome->error ? q{  } . ucfirst($outcome->message) . q{.} : ();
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
    my $tiles = check($text) ? [] : parse_hand($text)->{concealed};
    return @{$tiles} == 1 && $tiles->[0];
}

sub _read_chow {
    my ($self, $number) = @_;
    my @chows = $self->_legal('chow') or return 'You have no chow to claim.';
    return $chows[0] if @chows == 1 && !length $number;
    return $number =~ /\A[1-3]\z/   && $chows[ $number - 1 ] || 'Say which chow, from 1 to ' . @chows . q{.};
}

# The plan of the hand that a move would leave.
sub _plan_after {
    my ($self, $move) = @_;
    my $view = $self->{view};
    my ($hand, $kind, @seen) = ($view->{hand}->clone, $move->{kind}, @{ $view->{seen} });
    if ($kind eq 'discard') {
        $hand->remove($move->{tile});
        push @seen, $move->{tile};
    }
    elsif ($move->{tile}) {
        $hand->exposed_pung_of($move->{tile})
            ? $hand->promote_kong($move->{tile})
            : $hand->concealed_kong($move->{tile});
    }
    elsif ($kind ne 'pass') {
        my ($claim, $tile) = ("claim_$kind", $view->{window}{tile});
        $hand->$claim($tile, @{ $move->{tiles} // [] });
        splice @seen, (grep { $seen[$_] == $tile } 0 .. $#seen)[0], 1;
    }
    my %context =
        (seat => $view->{seat_wind}, seen => \@seen, targets => 1, map { $_ => $view->{$_} } qw(prevailing rules));
    return $hand->total == 13
        ? Game::Mahjong::Plan::plan($hand, \%context)
        : (Game::Mahjong::Plan::discards($hand, \%context))[0];
}

sub _hint {
    my ($self) = @_;
    my ($picture, $move) = ($self->{picture}, best($self->{view}, 3));
    my $hint = 'Hint: ' . $self->_words($move);
    return $hint if $move->{kind} eq 'win';
    my $plan   = $self->_plan_after($move);
    my $target = $plan->{targets}[0] or return "$hint. No hand within reach has 8 points.";
    my @fans   = split q{ }, join ', ', map { Game::Mahjong::Fans::by_key($_)->name } @{ $target->{fans} };
    return (
        "$hint. Then you are " . ($plan->{distance} ? "$plan->{distance} from ready" : 'ready') . ' for 8 points.',
        $picture->wrap('  Aim at',                       split q{ }, $target->{hand}),
        $picture->wrap('  needing',                      map { $picture->name($_) } @{ $target->{needs} }),
        $picture->wrap("  for $target->{points}:",       @fans),
        $picture->wrap("  Useful ($plan->{left} left):", map { $picture->name($_) } @{ $plan->{useful} }),
    );
}

sub _fans {
    my ($self) = @_;
    my %names;
    push @{ $names{ $_->points } }, $_->name for Game::Mahjong::Fans::all();
    return
        map { $self->{picture}->wrap(sprintf('%3d', $_), split /(?<=,) /, join ', ', @{ $names{$_} }) }
        @Game::Mahjong::Fans::GRADES;
}

1;
