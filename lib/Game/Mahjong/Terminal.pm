package Game::Mahjong::Terminal;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Bot    ();
use Game::Mahjong::Native qw(die_at_caller named_options printable);
use Game::Mahjong::Result ();
use Game::Mahjong::Rules  ();
use Game::Mahjong::Search qw(view_of);
use Scalar::Util          qw(blessed openhandle reftype);

our $VERSION = '0.30';

my @OPTIONS = qw(seed level seat rules save names auto glyphs ascii colour color clear pick in out typed);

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
    require Game::Mahjong::Terminal::News;
    require Game::Mahjong::Terminal::Picture;
    require Game::Mahjong::Terminal::Player;
    require Game::Mahjong::Terminal::Save;
    my %standard = (in => \*STDIN, out => \*STDOUT);
    $self{$_} = openhandle($self{$_} // $standard{$_}) // die_at_caller("$_ must be an open handle") for qw(in out);
    my $self = bless \%self, $class;
    _seat_players($self);
    _set_up_screen($self);
    return $self;
}

sub _seat_players {
    my ($self) = @_;
    $self->{file} = Game::Mahjong::Terminal::Save->new($self->{save}) if defined $self->{save};
    my ($game, $saved) = $self->{file} ? $self->{file}->load : ();
    $self->{is_resumed} = defined $game;
    $game //= Game::Mahjong::Rules->new(seed => $self->{seed} // time . "-$$", rules => $self->{rules});
    $self->{seed} = $game->seed;
    $self->{seat} = view_of($game, $self->{seat} // $saved->{seat} // 0)->{seat};
    my $level = Game::Mahjong::Bot->new(level => $self->{level} // $saved->{level})->level;
    $self->{session} = Game::Mahjong::Terminal::Session->new(
        $game, $self->{auto} ? 1 : 0,
        seat  => $self->{seat},
        level => $level
    );
    return;
}

sub _set_up_screen {
    my ($self) = @_;
    my $colour = Game::Mahjong::Command::Options::wants_colour($self->{colour} // $self->{color}, $self->{out});
    $self->{clear} //= !$self->{auto} && -t $self->{out};    ## no critic (ProhibitInteractiveTest)
    $self->{format} = {
        colour => $colour                            ? 1 : 0,
        glyphs => $self->{glyphs} && !$self->{ascii} ? 1 : 0,
        names  => $self->{names} // 'english',
    };
    $self->{session}->fans($self->{format});                 # which checks the format
    $self->{console} = Game::Mahjong::Terminal::Console->new(map { $_ => $self->{$_} } qw(in out pick typed));
    $self->{picture} = Game::Mahjong::Terminal::Picture->new(
        %{ $self->{format} },
        seat  => $self->{auto} ? undef : $self->{seat},
        ascii => $self->{ascii},
    );
    $self->{player} =
        Game::Mahjong::Terminal::Player->new(map { $_ => $self->{$_} } qw(session console picture format));
    return;
}

sub start {
    my ($self) = @_;
    die_at_caller('the object must be one that its class made')
        if !blessed $self || reftype $self ne 'HASH' || !$self->{player};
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
    my $is_said = openhandle($self->{out}) && eval { $console->say_goodbye($self->_goodbye($status)); 1 };
    return $status // 1;
}

sub _goodbye {
    my ($self, $status) = @_;
    my @farewell = defined $status ? q{} : (q{}, $self->{file} ? 'Goodbye. The game is saved.' : 'Goodbye.');
    return (@farewell, 'To review a game, play with --save FILE, and then run: mahjong review FILE') if !$self->{file};
    utf8::decode(my $path = printable($self->{file}->path));
    $path = q{'} . $path =~ s/'/'\\''/gr . q{'} if $path =~ m{[^\w./-]};
    return (@farewell, 'To review it, as text or as a page:', "  mahjong review $path --html review.html");
}

sub _play {
    my ($self) = @_;
    my ($session, $seed) = ($self->{session}, substr($self->{seed}, 0, 30) =~ s/[^ -~]/?/gr);
    $self->_resume(($self->{is_resumed} ? 'Resuming the saved game' : 'A new game') . " with seed '$seed'.");
    $self->_after_move;
    while (!$session->is_over) {
        $self->{console}->heed_signal;
        $session->let_bot_move or $self->_ask_person;
        $self->_after_move;
    }
    my $totals = $session->view->{totals};
    my $winner = Game::Mahjong::Result::winner($totals);
    my %end    = (winner => $winner, totals => $totals, places => Game::Mahjong::Result::places($totals));
    $self->_tell_news(Game::Mahjong::Terminal::News::game_end($self->{picture}, \%end));
    return $self->{auto} || ($winner // $self->{seat}) == $self->{seat} ? 0 : 1;
}

sub _resume {
    my ($self, $news) = @_;
    my $game = $self->{session}->game;
    $self->{news} = [$news];
    return $self->{picture}->set_winds(map { $game->seat_wind($_) } 0 .. 3);
}

sub _tell_news {
    my ($self, @more) = @_;
    $self->{console}->put("\e[H\e[2J") if $self->{clear};
    return $self->{console}->lines(splice(@{ $self->{news} }), @more);
}

sub _ask_person {
    my ($self) = @_;
    $self->_tell_news(q{});
    return $self->{player}->move(sub { $self->_resume('Your last move is taken back.') });
}

sub _after_move {
    my ($self) = @_;
    my ($session, $picture) = @{$self}{qw(session picture)};
    $self->{file}->store($session->to_json) if $self->{file};
    for my $event ($session->take_news) {
        $picture->set_winds(@{ $event->{winds} }) if $event->{kind} eq 'deal';
        push @{ $self->{news} }, Game::Mahjong::Terminal::News::event($picture, $event);
        $self->_end_hand($event) if $event->{kind} eq 'hand_end';
    }
    return;
}

sub _end_hand {
    my ($self, $end) = @_;
    my @hands  = $self->{session}->last_hands;
    my @lesson = $self->{auto} ? () : $self->{session}->lesson($end->{hand}, $self->{format});
    $self->_tell_news(Game::Mahjong::Terminal::News::hand_end($self->{picture}, $end, @hands), @lesson, q{});
    $self->{console}->ask('Press Enter to go on. ') if $self->{clear} && !$self->{auto} && -t $self->{in};    ## no critic (ProhibitInteractiveTest)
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

Takes the options of L<mahjong/play> without their dashes: C<seed>, C<level>, C<seat>, C<rules>, C<save>, C<names>,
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
