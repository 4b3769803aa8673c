package Game::Mahjong::Command;

# Private: the mahjong command's dispatch. Its manual is in bin/mahjong.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Drill   ();
use Game::Mahjong::Command::Hands    ();
use Game::Mahjong::Command::Matches ();
use Game::Mahjong::Command::Options qw(parse_options refuse);
use Game::Mahjong::Command::Serve   ();
use Game::Mahjong::Command::Shell   ();
use List::Util                      qw(first);

our $VERSION = '0.50';

# By name: what runs it, and its options. `hand` is the bare command, and has no name to type.
my %COMMAND = (
    Game::Mahjong::Command::Drill::commands(),
    Game::Mahjong::Command::Hands::commands(),
    Game::Mahjong::Command::Matches::commands(),
    Game::Mahjong::Command::Serve::commands()
);
my %ALIAS = (analyze => 'analyse', advice => 'advise', hand => q{});

# The options whose value could be the name of a command.
my $TAKES_ANY_WORD = qr/^--?(?:file|save|seed|html|log|player|match|fan)$/;

# Returns the exit status.
sub run {
    my (undef, @arguments) = @_;
    return Game::Mahjong::Command::Shell::for_person(\&_dispatch, @arguments);
}

sub _dispatch {
    my ($stream, @arguments) = @_;
    $arguments[0] = '--help' if @arguments && lc $arguments[0] eq 'help';
    my $name = _take_command(\@arguments);
    return Game::Mahjong::Command::Shell::run_command($stream, $name, $COMMAND{$name}, @arguments) if $name;
    return _play_or_answer($stream, @arguments) if _is_for_play(@arguments);

    my ($answer, @specifications) = @{ $COMMAND{hand} };
    my $answer_unless_misspelt = sub {
        my (undef, undef, undef, @words) = @_;
        _refuse_misspelt_command(@words) if @words;
        return $answer->(@_);
    };
    return Game::Mahjong::Command::Shell::run_command($stream, 'hand', [ $answer_unless_misspelt, @specifications ],
        @arguments);
}

# The command may follow options, but is never the value of one.
sub _take_command {
    my ($arguments) = @_;
    my @names       = map { $ALIAS{ lc() } // lc } @{$arguments};
    my $place       = first { $COMMAND{ $names[$_] } && !($_ && $names[ $_ - 1 ] =~ $TAKES_ANY_WORD) } 0 .. $#names;
    return if !defined $place;
    splice @{$arguments}, $place, 1;
    return $names[$place];
}

sub _takes_all {
    my ($name, @arguments)      = @_;
    my (undef, @specifications) = @{ $COMMAND{$name} };
    my $option = eval { parse_options(\@arguments, @specifications) };
    return @arguments ? undef : $option;
}

# With no command, a game may be meant if there is nothing but a game's options.
sub _is_for_play {
    my @arguments = @_;
    return _takes_all('play', @arguments);
}

# Piped input is then hands if its first line is one, and otherwise the moves of a game.
sub _play_or_answer {
    my ($stream, @arguments)   = @_;
    my ($for_play, $for_hands) = map { scalar _takes_all($_, @arguments) } qw(play hand);
    my $may_be_hands = $for_hands && !-t *STDIN && !tied *STDIN;    ## no critic (ProhibitInteractiveTest)
    my ($status, $typed) = $may_be_hands ? Game::Mahjong::Command::Hands::answer_if_hands($stream, $for_hands) : ();
    return $status // $COMMAND{play}[0]->($stream, 'play', { %{$for_play}, typed => $typed });
}

sub _refuse_misspelt_command {
    my @words = @_;
    require Game::Mahjong::Notation;
    return if $words[0] !~ /^[[:alpha:]]{3,20}\z/a || $words[0] =~ /^[eswnrgbcfp]*(?:chow|pung|c?kong)?$/i;
    return if !Game::Mahjong::Notation::check($words[0]) || ($words[1] // q{}) =~ /^[(]/;
    return refuse("there is no command '$words[0]'; try 'mahjong --help'");
}

1;
