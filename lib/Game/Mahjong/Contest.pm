package Game::Mahjong::Contest;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Hand   ();
use Game::Mahjong::Native qw(die_at_caller named_options);
use Scalar::Util          qw(blessed looks_like_number reftype);

our $VERSION = '0.50';

my @TERMS      = qw(games seed rules table protocol jobs);
my $TIME_LIMIT = 5;

sub new {
    my ($class, @options) = @_;
    my %self = named_options([ 'players', @TERMS, qw(time_limit log progress) ], @options);
    die_at_caller('new is a class method')              if ref $class || !length $class;
    die_at_caller('players must be an array reference') if ref $self{players} ne 'ARRAY';
    die_at_caller('progress must be a code reference')  if defined $self{progress} && ref $self{progress} ne 'CODE';
    die_at_caller('the time limit must be a number of seconds, above 0 and at most 3600')
        if !_is_time_limit($self{time_limit} //= $TIME_LIMIT);
    if (defined $self{log}) {
        require Game::Mahjong::File;
        $self{log} = Game::Mahjong::File::check_path('log', $self{log});
    }
    $self{players} = [ map { ref eq 'ARRAY' ? _command(@{$_}) : $_ } @{ $self{players} } ];
    my $self = bless \%self, $class;
    _engine($self);
    return $self;
}

sub _is_time_limit {
    my ($seconds) = @_;
    return !ref $seconds && looks_like_number($seconds) && $seconds > 0 && $seconds <= 3600;
}

sub _command {
    my @words = @_;
    die_at_caller('a command must be one or more words, with any quotes closed')
        if !@words || grep { !defined || ref && !blessed $_ || /\0/ } @words;
    return [ map { "$_" } @words ];
}

sub _engine {
    my ($self)  = @_;
    my @players = map { (reftype($_) // q{}) eq 'CODE' ? \&_engine : $_ } @{ $self->{players} };
    my @terms   = map { $_ => $self->{$_} } @TERMS;
    return Game::Mahjong::Contest::Engine->new(players => \@players, keeps_logs => defined $self->{log}, @terms);
}

sub run {
    my ($self) = @_;
    die_at_caller('the object must be one that its class made')
        if !blessed $self || reftype $self ne 'HASH' || ref $self->{players} ne 'ARRAY';
    return $self->_play->standings;
}

sub _make_log_folder {
    my ($path) = @_;
    Game::Mahjong::File::cannot('make the folder', $path) if !-d $path && !mkdir $path;
    opendir my $folder, $path or Game::Mahjong::File::cannot('read', $path);
    return if !grep { /\Agame-\d+.*[.](?:json|txt)\z/ } readdir $folder;
    return Game::Mahjong::File::cannot('log to', $path, 'it holds the games of an earlier run');
}

# Plays every game, and returns the engine that has the figures.
sub _play {
    my ($self)  = @_;
    my $engine  = $self->_engine;
    my @players = map { $self->{players}[$_] // $self->{players}[-1] } 0 .. 3;
    _make_log_folder($self->{log}) if defined $self->{log};

    my @programs = grep { ref eq 'ARRAY' } @players;
    require Game::Mahjong::Contest::Program if @programs;
    @players = map { ref eq 'ARRAY' ? Game::Mahjong::Contest::Program->new($_, $self->{time_limit}) : $_ } @players;
    my $ask_all = sub { $self->_ask($engine, @players) };
    @programs ? Game::Mahjong::Contest::Program::supervise($ask_all, @players) : $ask_all->();
    return $engine;
}

sub _ask {
    my ($self, $engine, @players) = @_;
    my $reported = 0;
    while (my ($need, $entry, $view) = $engine->advance) {
        if ($need eq 'decision') {
            $engine->decide(scalar $players[$entry]->($view));
        }
        elsif ($need eq 'request') {
            $players[$entry]->answer($engine);
        }
        else {
            Game::Mahjong::File::replace_file("$self->{log}/$_->{name}", _utf8($_->{text})) for $engine->take_logs;
            next if $engine->played == $reported;
            $reported = $engine->played;
            $self->{progress}->($reported) if $self->{progress};
        }
    }
    return;
}

sub _utf8 {
    my ($text) = @_;
    utf8::encode($text);
    return $text;
}

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Contest - any four players against each other, with a confidence interval

=head1 SYNOPSIS

    use Game::Mahjong::Contest;

    my $first_legal = sub { my ($view) = @_; return $view->{legal}[0] };
    my $standings = Game::Mahjong::Contest->new(players => [ $first_legal, 2 ], games => 8, seed => 's')->run;
    $standings->{per_hand_high}[0] < 0;    # => 1

=head1 DESCRIPTION

A contest tells you whether one player is stronger than another. The players may be the built-in bots, Perl code, or
programs that speak the protocol of the contest site Botzone. Luck matters a great deal in mahjong, so the same tiles are
dealt again with the seats rotated, and each result comes with its margin of error.

=head1 METHODS

=head2 new

=for comment Not code.

    players      one to four; the last fills the remaining seats
    games        100 by default. At the duplicate table a game is one hand
    seed         the same seed deals the same games
    rules        wmo (the default) or botzone
    table        standard (the default) or duplicate
    log          a folder for a file of each game: a Botzone log at the duplicate table, and else a saved game.
                 A folder that holds the games of an earlier run is refused
    protocol     simple (the default) or json: how programs are spoken to
    time_limit   the seconds that a program has for each answer, and twice that for a hand's first; 5 by default
    jobs         the threads for a contest of levels alone; by default one for each core
    progress     code that is called with the number of games played so far

A player is one of three things.

=over

=item A level

A number from 1 to 5: see L<Game::Mahjong::Bot>.

=item A code reference

It takes a L<view|Game::Mahjong::Search/view_of>, and returns one of its C<legal> moves. Any other answer forfeits
the hand. If it dies, C<run> dies with its message.

=item An array reference

The words of a command that speaks Botzone's protocol, such as C<['python3', 'bot.py']>. No shell sees them. It needs
the C<duplicate> table. It is started afresh for each hand, and for each request unless it asks to be kept running.
Its C<data> and C<globaldata> are given back to it, and its answers are read as strictly as the site reads them.
An illegal answer, a crash, more than 1 MiB of output, or silence past the time limit forfeits that hand. Its standard
error is ours. A command that cannot be started at all makes C<run> die.

Each program has a process group of its own, which is killed when C<run> ends in any way, and on INT, TERM, HUP and
QUIT before those take their usual course.

=back

A forfeit costs 30 points, and pays each other seat 10.

=head2 run

    $standings->{games};       # => 8
    $standings->{forfeits};    # => [0, 0, 0, 0]

Plays, and returns what C<mahjong match --json> prints. Each four games in a row have the same walls, with the players
moved on a seat, and the 95% intervals are taken over those groups. Each list is by player.

=for comment Not code.

    games, hands, hands_drawn              counts
    levels                                 undef for a player that is no level
    mean, low, high                        points a game, and their interval
    per_hand, per_hand_low, per_hand_high  points a hand, and their interval
    wins, hands_won, self_drawn            games won, hands won, and hands won on the player's own draw
    dealt_in, forfeits                     hands that another won on its tile, and hands forfeited
    forfeited                              the first hundred forfeits, as {game, hand, entry, cause}

=cut
