package Game::Mahjong::Terminal;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Bot    ();
use Game::Mahjong::Native qw(die_at_caller for_the_caller named_options);
use Game::Mahjong::Result ();
use Game::Mahjong::Rules  ();
use Game::Mahjong::Search qw(view_of);
use Scalar::Util          qw(blessed openhandle reftype);

our $VERSION = '0.10';

my @OPTIONS = qw(seed level seat rules save auto glyphs ascii colour color clear pick in out);

sub run {
    my ($class, @arguments) = @_;
    die_at_caller(__PACKAGE__ . ': run takes strings, as in @ARGV')
        if grep { !defined || ref } $class, @arguments;
    require Game::Mahjong::Command;
    return Game::Mahjong::Command->run('play', @arguments);
}

sub new {
    my ($class, @options) = @_;
    my %self = named_options(__PACKAGE__, \@OPTIONS, @options);
    die_at_caller(__PACKAGE__ . ': new is a class method') if ref $class || !length $class;

    # Loaded late, so that `use Game::Mahjong` does not pay for them.
    require Game::Mahjong::Command::Options;
    require Game::Mahjong::Terminal::Picture;
    require Game::Mahjong::Terminal::Player;
    require Game::Mahjong::Terminal::Save;
    my %standard = (in => \*STDIN, out => \*STDOUT);
    $self{$_} = openhandle($self{$_} // $standard{$_}) // die_at_caller(__PACKAGE__ . ": $_ must be an open handle")
        for qw(in out);
    my $self = bless \%self, $class;
    for_the_caller(sub { _set_up($self) }, __PACKAGE__);
    return $self;
}

sub _set_up {
    my ($self) = @_;
    my ($game, $saved) = defined $self->{save} ? Game::Mahjong::Terminal::Save::load($self->{save}) : ();
    $self->{is_resumed} = defined $game;
    $self->{game} = $game // Game::Mahjong::Rules->new(seed => $self->{seed} // time . "-$$", rules => $self->{rules});
    $self->{bot}  = Game::Mahjong::Bot->new(level => $self->{level} // $saved->{level});
    $self->{seat} = view_of($self->{game}, $self->{seat} // $saved->{seat} // 0)->{seat};
    $self->{clear} //= !$self->{auto} && -t $self->{out};    ## no critic (ProhibitInteractiveTest)
    $self->{console} = Game::Mahjong::Terminal::Console->new(map { $_ => $self->{$_} } qw(in out pick));
    $self->{picture} = Game::Mahjong::Terminal::Picture->new(
        seat   => $self->{auto} ? undef : $self->{seat},
        colour => Game::Mahjong::Command::Options::wants_colour($self->{colour} // $self->{color}, $self->{out}),
        map { $_ => $self->{$_} } qw(glyphs ascii),
    );
    $self->{player} = Game::Mahjong::Terminal::Player->new(map { $_ => $self->{$_} } qw(console picture));
    return;
}

sub start {
    my ($self) = @_;
    die_at_caller(__PACKAGE__ . ': the object must be one that its class made')
        if !blessed $self || reftype $self ne 'HASH' || !$self->{player};
    local @SIG{qw(INT TERM HUP QUIT)} = (\&Game::Mahjong::Terminal::Console::leave) x 4;
    local $SIG{PIPE}                  = 'IGNORE';
    local $@                          = undef;
    my $status = eval { $self->_play };
    my $death  = $@;
    $self->{console}->restore;
    return $status if defined $status;
    die $death     if ref $death ne 'Game::Mahjong::Terminal::Left';    ## no critic (RequireCarping)
    $self->{console}->lines(q{}, defined $self->{save} ? 'Goodbye. The game is saved.' : 'Goodbye.')
        if openhandle($self->{out});
    return 1;
}

sub _play {
    my ($self) = @_;
    my ($game, $picture) = @{$self}{qw(game picture)};
    my $seed = substr($game->seed, 0, 30) =~ s/[^ -~]/?/gr;
    $self->{news} = [ ($self->{is_resumed} ? 'Resuming the saved game' : 'A new game') . " with seed '$seed'." ];
    $picture->set_winds(map { $game->seat_wind($_) } 0 .. 3);
    $self->_after_move;
    while (my @waiting = $game->waiting_on) {

        # Bots answer first, so that a person is not asked about a tile that a stronger claim has taken.
        my ($seat) = grep { $self->{auto} || $_ != $self->{seat} } @waiting;
        defined $seat ? $game->apply($seat, $self->{bot}->choose($game, $seat)) : $self->_ask_person;
        $self->_after_move;
    }
    my %end =
        (winner => $game->winner, totals => $game->totals, places => Game::Mahjong::Result::places($game->totals));
    $self->_tell_news($picture->game_end(\%end));
    return $self->{auto} || ($game->winner // $self->{seat}) == $self->{seat} ? 0 : 1;
}

sub _tell_news {
    my ($self, @more) = @_;
    $self->{console}->put("\e[H\e[2J") if $self->{clear};
    return $self->{console}->lines(splice(@{ $self->{news} }), @more);
}

sub _ask_person {
    my ($self) = @_;
    my ($game, $seat) = @{$self}{qw(game seat)};
    $self->_tell_news(q{});
    return $self->{player}->move(view_of($game, $seat), sub { $game->apply($seat, @_) });
}

sub _after_move {
    my ($self) = @_;
    my ($game, $picture) = @{$self}{qw(game picture)};
    Game::Mahjong::Terminal::Save::store($self->{save}, $game, $self->{seat}, $self->{bot}->level)
        if defined $self->{save};
    for my $event ($game->take_outcomes) {
        $picture->set_winds(@{ $event->{winds} }) if $event->{kind} eq 'deal';
        push @{ $self->{news} }, $picture->event($event);
        next if $event->{kind} ne 'hand_end';
        $self->_tell_news($picture->hand_end($event));
        $self->{console}->ask('Press Enter to go on. ') if $self->{clear} && !$self->{auto} && -t $self->{in};    ## no critic (ProhibitInteractiveTest)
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

=head1 METHODS

=head2 run

=for comment Not code.

    exit Game::Mahjong::Terminal->run(@ARGV);

Plays with the options of C<mahjong play>, and returns the exit status. Bad usage is reported, and gives 2.

=head2 new

Takes the options of L<mahjong/play> without their dashes: C<seed>, C<level>, C<seat>, C<rules>, C<save>, C<auto>,
C<glyphs>, C<ascii>, C<colour>, C<clear> and C<pick>. C<in> and C<out> are any two handles. Dies on a wrong option,
or on a C<save> file that does not open.

A resumed game keeps its own seed and rules, and its seat and level unless they are given.

=head2 start

Plays, and returns 0 for a win, a draw or C<auto>, and 1 for a loss or for quitting. The end of input and Ctrl-C
are quitting. The terminal is restored on every way out.

Type the number under a tile to throw it, or C<d 5m>, C<kong [5m]>, C<win>, C<pass>, C<pung>, C<chow [n]>, C<hint>,
C<table>, C<fans>, C<help> or C<quit>. Under each number stands the shanten that this discard would leave.

=cut
