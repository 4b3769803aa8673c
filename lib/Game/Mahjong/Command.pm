package Game::Mahjong::Command;

# Private: the mahjong command's dispatch. Its manual is in bin/mahjong.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Hands   ();
use Game::Mahjong::Command::Matches ();
use Game::Mahjong::Command::Options qw(complain parse_options refuse);
use Game::Mahjong::Command::Stream  ();
use Game::Mahjong::Native           ();
use List::Util                      qw(first);

our $VERSION = '0.20';

# By name: what runs it, and its options. `hand` is the bare command, and has no name to type.
my %COMMAND = (Game::Mahjong::Command::Hands::commands(), Game::Mahjong::Command::Matches::commands());
my %ALIAS   = (analyze => 'analyse', advice => 'advise', hand => q{});

# The options whose value could be the name of a command.
my $TAKES_ANY_WORD = qr/^--?(?:file|save|seed|html|log|player|match)$/;

# Returns the exit status.
sub run {
    my (undef, @arguments) = @_;
    local $SIG{PIPE} = 'IGNORE';
    local $Game::Mahjong::Native::FOR_PERSON = 1;
    binmode $_ for grep { !tied *{$_} && defined fileno $_ } \*STDIN, \*STDOUT, \*STDERR;
    utf8::is_utf8($_) and utf8::encode($_) for @arguments;
    return eval { _dispatch(@arguments) } // complain($@);
}

sub _dispatch {
    my @arguments = @_;
    $arguments[0] = '--help' if @arguments && lc $arguments[0] eq 'help';
    my $named  = _take_command(\@arguments);
    my $stream = Game::Mahjong::Command::Stream->new;
    return _play_or_answer($stream, @arguments) if !$named && _is_for_play(@arguments);

    my $name = $named // 'hand';
    my ($run, @specifications) = @{ $COMMAND{$name} };
    my $option = parse_options(\@arguments, @specifications, 'help|h', 'version');
    return $stream->emit({ text => "mahjong $VERSION\n" })->finish if $option->{version};
    return $stream->emit({ text => _help($named) })->finish        if $option->{help};
    _refuse_misspelt_command(@arguments) if !$named && @arguments;
    return $run->($stream, $name, $option, @arguments);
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
    return $status // Game::Mahjong::Command::Matches::play($stream, 'play', { %{$for_play}, typed => $typed });
}

sub _refuse_misspelt_command {
    my @words = @_;
    require Game::Mahjong::Notation;
    return if $words[0] !~ /^[[:alpha:]]{3,20}\z/a || $words[0] =~ /^[eswnrgbcfp]*(?:chow|pung|c?kong)?$/i;
    return if !Game::Mahjong::Notation::check($words[0]) || ($words[1] // q{}) =~ /^[(]/;
    return refuse("there is no command '$words[0]'; try 'mahjong --help'");
}

sub _help {
    my ($name) = @_;
    my @sections = $name ? "COMMANDS/$name" : 'SYNOPSIS';
    push @sections, 'INPUT'   if !$name || grep { $_ eq 'seen=s' } @{ $COMMAND{$name} };
    push @sections, 'OPTIONS' if !$name || $name !~ /^(?:play|bot)$/;
    require Pod::Usage;
    open my $out, '>', \(my $text = q{}) or refuse("cannot make the help: $!");
    Pod::Usage::pod2usage(-verbose => 99, -sections => \@sections, -output => $out, -exitval => 'NOEXIT', -utf8 => 1);
    close $out;
    return $text;
}

1;
