package Game::Mahjong::Terminal;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Bot    ();
use Game::Mahjong::Native qw(die_at_caller named_options printable);

use Game::Mahjong::Rules  ();
use Game::Mahjong::Search qw(view_of);
use Scalar::Util          qw(blessed openhandle reftype);

our $VERSION = '0.50';

my @OPTIONS = qw(seed level seat rules minimum save names lang auto glyphs ascii colour color clear pick in out typed);

sub run {
    my ($invocant, @arguments) = @_;
    if (blessed $invocant && !@arguments) {
        start($invocant);
        return $invocant->{session}->game;
    }
    die_at_caller('run takes strings, as in @ARGV') if grep { !defined || ref } $invocant, @arguments;
    require Game::Mahjong::Command::Shell;
    my $command = [ \&_command, Game::Mahjong::Command::Options::PLAY_OPTIONS() ];
    my $play    = sub { Game::Mahjong::Command::Shell::run_command(shift, 'play', $command, @_) };
    return Game::Mahjong::Command::Shell::for_person($play, @arguments);
}

# `mahjong play`, once its options have been read.
sub _command {
    my (undef, undef, $option, @words) = @_;
    die_at_caller('play takes options only') if @words;
    return __PACKAGE__->new(%{$option})->start;
}

sub new {
    my ($class, @options) = @_;
    my %self = named_options(\@OPTIONS, @options);
    die_at_caller('new is a class method') if ref $class || !length $class;

    # Loaded late, so that `use Game::Mahjong` does not pay for them.
    require Game::Mahjong::Command::Options;
    require Game::Mahjong::Signals;
    require Game::Mahjong::Terminal::Console;
    require Game::Mahjong::Terminal::Save;
    my %standard = (in => \*STDIN, out => \*STDOUT);
    $self{$_} = openhandle($self{$_} // $standard{$_}) // die_at_caller("$_ must be an open handle") for qw(in out);
    my $self = bless \%self, $class;
    $self->{clear} //= !$self->{auto} && -t $self->{out};    ## no critic (ProhibitInteractiveTest)
    _seat_players($self);
    $self->{console} = Game::Mahjong::Terminal::Console->new(map { $_ => $self->{$_} } qw(in out pick typed));
    return $self;
}

# A saved game keeps its terms, so an option that asks for others cannot be met.
sub _check_terms {
    my ($self, $game) = @_;
    my @asked = grep { defined $self->{$_} } qw(rules minimum);
    my $wanted = Game::Mahjong::Rules->new(seed => 1, map { $_ => $self->{$_} } @asked);
    die_at_caller("the saved game has $_ " . $game->$_ . ', which cannot be changed; leave that out, or save to another file')
        for grep { $game->$_ ne $wanted->$_ } @asked;
    return;
}

sub _seat_players {
    my ($self) = @_;
    $self->{file} = Game::Mahjong::Terminal::Save->new($self->{save}) if defined $self->{save};
    my ($game, $saved) = $self->{file} ? $self->{file}->load : ();
    $self->{is_resumed} = defined $game;
    _check_terms($self, $game) if $game;
    $game //= Game::Mahjong::Rules->new(seed => $self->{seed} // time . "-$$", map { $_ => $self->{$_} } qw(rules minimum));
    $self->{seed} = $game->seed;
    my %sitting = (
        seat  => view_of($game, $self->{seat} // $saved->{seat} // 0)->{seat},
        level => Game::Mahjong::Bot->new(level => $self->{level} // $saved->{level})->level,
    );
    my @switches = map { $self->{$_} ? 1 : 0 } qw(ascii auto);
    $self->{session} = Game::Mahjong::Terminal::Session->new($game, _format($self), @switches, %sitting);
    return;
}

sub _format {
    my ($self) = @_;
    my $colour = Game::Mahjong::Command::Options::wants_colour($self->{colour} // $self->{color}, $self->{out});
    return {
        colour => $colour                            ? 1 : 0,
        glyphs => $self->{glyphs} && !$self->{ascii} ? 1 : 0,
        names  => $self->{names} // 'english',
        lang   => $self->{lang}  // 'en',
    };
}

sub start {
    my ($self) = @_;
    die_at_caller('the object must be one that its class made')
        if !blessed $self || reftype $self ne 'HASH' || !$self->{console};
    my $console = $self->{console};
    my $quit    = sub { $console->take_signal };
    my $signals = Game::Mahjong::Signals->handle(PIPE => 'IGNORE', map { $_ => $quit } qw(INT TERM HUP QUIT));
    local $@ = undef;
    my $status = eval { $self->_play };
    my $death  = $@;
    $console->restore;
    $self->{file}->release if $self->{file};
    die $death             if !defined $status && ref $death ne 'Game::Mahjong::Terminal::Left';    ## no critic (RequireCarping)

    # Whoever was to read this may be gone.
    my $is_said = openhandle($self->{out}) && eval { $console->say_goodbye($self->_goodbye); 1 };
    return $status // 1;
}

sub _goodbye {
    my ($self) = @_;
    return $self->{session}->goodbye(undef) if !$self->{file};
    utf8::decode(my $path = printable($self->{file}->path));
    return $self->{session}->goodbye($path =~ m{[^\w./-]} ? q{'} . $path =~ s/'/'\\''/gr . q{'} : $path);
}

sub _play {
    my ($self) = @_;
    my $session = $self->{session};
    $self->{news} = [ $session->greeting($self->{is_resumed} ? 1 : 0, substr($self->{seed}, 0, 30) =~ s/[^ -~]/?/gr) ];
    $self->_after_move;
    while (!$session->is_over) {
        $self->{console}->heed_signal;
        $session->let_bot_move or $self->_ask_person;
        $self->_after_move;
    }
    $self->_tell_news($session->result);
    return $session->is_lost ? 1 : 0;
}

sub _tell_news {
    my ($self, @more) = @_;
    $self->{console}->put("\e[H\e[2J") if $self->{clear};
    return $self->{console}->lines(splice(@{ $self->{news} }), @more);
}

# Asks until a move is made or taken back.
sub _ask_person {
    my ($self) = @_;
    my ($session, $console) = @{$self}{qw(session console)};
    $self->_tell_news(q{}, $session->table);
    while (1) {
        $console->lines($session->prompt);
        my $count = $session->choosable;
        my $line  = $count ? $console->pick('> ', $count, sub { $session->pointer(@_) }) : $console->ask('> ');
        my ($lines, $sequel) = @{ $session->hear($line) }{qw(lines sequel)};
        Game::Mahjong::Terminal::Console::leave() if $sequel eq 'quit';
        return push @{ $self->{news} }, @{$lines} if $sequel eq 'moved';

        # The pointer of the arrow keys needs the tiles just above it.
        $console->lines(@{$lines}, $sequel eq 'ask' && $count && $console->can_pick ? $session->table : ());
    }
    return;
}

sub _after_move {
    my ($self) = @_;
    $self->{file}->store($self->{session}->to_json) if $self->{file};
    my ($of_this_hand, @of_later_hands) = $self->{session}->take_news;
    push @{ $self->{news} }, @{$of_this_hand};
    for my $lines (@of_later_hands) {
        $self->_tell_news;
        $self->{console}->ask($self->{session}->pause) if $self->{clear} && !$self->{auto} && -t $self->{in};    ## no critic (ProhibitInteractiveTest)
        push @{ $self->{news} }, @{$lines};
    }
    return;
}

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Terminal - the game, for a person at a terminal

=head1 SYNOPSIS

    use Game::Mahjong::Terminal;

    open my $in,  '<', \"hint\n14\nquit\n" or die $!;
    open my $out, '>', \my $screen         or die $!;
    Game::Mahjong::Terminal->new(seed => 's', in => $in, out => $out)->start;    # => 1

=head1 DESCRIPTION

This module is the game behind C<mahjong play>, in which a person plays 16 hands against three bots. Use it to start that
game from a script, or to run it on other file handles.

=head1 METHODS

=head2 run

=for comment Not code.

    exit Game::Mahjong::Terminal->run(@ARGV);

Plays with the options of C<mahjong play>, and returns the exit status. Bad usage is reported, and gives 2.
Called on an object, it plays as C<start> does, and returns the L<Game::Mahjong::Rules>.

=head2 new

Takes the options of L<mahjong/play> without their dashes: C<seed>, C<level>, C<seat>, C<rules>, C<minimum>, C<save>, C<names>, C<lang>,
C<auto>, C<glyphs>, C<ascii>, C<colour>, C<clear> and C<pick>. C<in> and C<out> are any two handles. Dies on a wrong option,
or on a C<save> file that does not open.

A resumed game keeps its own seed and rules, and its seat and level unless they are given. The file is whole at every
moment, keeps its mode, and may be a link. One that is read-only, or that another game is using, is refused.

=head2 start

Plays, and returns 0 for a win, a draw or C<auto>, and 1 for a loss or for quitting. The end of input, Ctrl-C, TERM and
HUP are quitting. The terminal is restored on every way out.

Type the number under a tile to throw it, or C<d 5m>, C<kong [5m]>, C<win>, C<pass>, C<pung>, C<chow [n]>, C<hint>,
C<undo>, C<table>, C<fans>, C<help> or C<quit>. Whatever a prompt or a hint offers can be typed as it is shown.

Under each number stands how far that discard would leave the hand from being ready to win 8 points. A hand ends with
all four hands shown, and with your costliest decision in it.

=cut
