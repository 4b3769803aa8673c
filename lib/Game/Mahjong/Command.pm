package Game::Mahjong::Command;

# Private: the mahjong command's dispatch. Its manual is in bin/mahjong.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Options qw(complain parse_options printable refuse wants_colour PLAY_OPTIONS);
use Game::Mahjong::Command::Stream  ();
use Game::Mahjong::Native           ();
use List::Util                      qw(first);

our $VERSION = '0.10';

my @OUTPUT   = qw(json glyphs colour|color!);
my @SETTINGS = (
    qw(dialect=s seen=s win=s by=s prevailing=s seat=s rules=s replacement=s flowers=s minimum=s),
    qw(last-tile|last_tile! last-of-wall|last_of_wall!),
);
my @LINES = (@OUTPUT, @SETTINGS, qw(file=s@ jobs=i));

my %COMMAND = (
    (map { $_ => { run => \&_answer_lines, options => \@LINES } } qw(analyse score plan draw)),
    convert => { run => \&_answer_lines, options => [ @LINES,  qw(to=s from=s) ] },
    fans    => { run => \&_list_fans,    options => [ @OUTPUT, 'rules=s' ] },
    replay  => { run => \&_replay,       options => [ @OUTPUT, qw(file=s@ jobs=i review=s) ] },
    match   => { run => \&_match,        options => [ @OUTPUT, qw(levels=s games=s seed=s rules=s jobs=i) ] },
    play    => { run => \&_play,         options => [PLAY_OPTIONS] },
);
my %ALIAS = (analyze => 'analyse');

# Returns the exit status.
sub run {
    my (undef, @arguments) = @_;
    local $SIG{PIPE} = 'IGNORE';
    binmode $_ for \*STDIN, \*STDOUT, \*STDERR;
    utf8::is_utf8($_) and utf8::encode($_) for @arguments;
    return eval { _dispatch(@arguments) } // complain($@);
}

sub _dispatch {
    my @arguments = @_;
    my $named     = _take_command(\@arguments);
    my $name      = $named // (_is_for_play(@arguments) ? 'play' : 'analyse');
    my $option    = parse_options(\@arguments, @{ $COMMAND{$name}{options} }, 'help|h', 'version');
    my $stream    = Game::Mahjong::Command::Stream->new;
    return $stream->emit({ text => "mahjong $VERSION\n" })->finish if $option->{version};
    return $stream->emit({ text => _help($named) })->finish        if $option->{help};
    _refuse_misspelt_command($arguments[0]) if !$named && @arguments;
    return $COMMAND{$name}{run}->($stream, $name, $option, @arguments);
}

# The command may follow options, but is never the value of one.
sub _take_command {
    my ($arguments) = @_;
    my @names       = map { $ALIAS{ lc() } // lc } @{$arguments};
    my $place = first { $COMMAND{ $names[$_] } && !($_ && $names[ $_ - 1 ] =~ /^--?(?:file|save|seed)$/) } 0 .. $#names;
    return if !defined $place;
    splice @{$arguments}, $place, 1;
    return $names[$place];
}

# With no command, a game is meant if there is nothing but a game's options.
sub _is_for_play {
    my @arguments = @_;
    return eval { parse_options(\@arguments, PLAY_OPTIONS) } && !@arguments;
}

sub _refuse_misspelt_command {
    my ($word) = @_;
    return if $word !~ /^[[:alpha:]]{3,20}\z/a || $word =~ /^[eswnrgbcfp]*(?:chow|pung|c?kong)?$/i;
    return refuse("there is no command '$word'; try 'mahjong --help'");
}

sub _help {
    my ($name) = @_;
    my @sections = $name ? "COMMANDS/$name" : 'SYNOPSIS';
    push @sections, 'INPUT'   if !$name || $COMMAND{$name}{run} == \&_answer_lines;
    push @sections, 'OPTIONS' if !$name || $name ne 'play';
    require Pod::Usage;
    open my $out, '>', \my $text or refuse("cannot make the help: $!");
    Pod::Usage::pod2usage(-verbose => 99, -sections => \@sections, -output => $out, -exitval => 'NOEXIT');
    close $out;
    return $text;
}

sub _format {
    my ($option) = @_;
    return { %{$option}, colour => wants_colour($option->{colour}, \*STDOUT) };
}

sub _batch {
    my ($verb, $option) = @_;
    my @settings = map { $_ => $option->{$_} } grep { defined $option->{$_} } map { /^([\w-]+)/ } @SETTINGS;
    utf8::decode($_) for @settings;
    my @others = map { $_ => $option->{$_} } qw(to jobs);
    return Game::Mahjong::Command::Batch->new(verb => $verb, settings => \@settings, format => _format($option),
        @others);
}

sub _answer_lines {
    my ($stream, $verb, $option, @words) = @_;
    my @files = @{ $option->{file} // [] };
    refuse('give one hand or one --file, not more') if @files + !!@words > 1;
    refuse('convert needs --to DIALECT')            if $verb eq 'convert' && !defined $option->{to};
    $option->{dialect} //= $option->{from};
    my $batch = _batch($verb, $option);
    return $stream->emit($batch->answer_one("@words"))->finish if @words;
    return $stream->pump($files[0] // q{-}, $batch, 'lines')->finish;
}

sub _list_fans {
    my ($stream, undef, $option, @words) = @_;
    my $text = _batch('score', $option)->fans("@words");
    return $stream->emit({ text => $text })->finish if length $text;
    complain(q{no fan matches '} . printable("@words") . q{'});
    return 1;
}

sub _replay {
    my ($stream, undef, $option, @files) = @_;
    require Game::Mahjong::Replay;
    unshift @files, @{ $option->{file} // [] };
    my @common = (format => _format($option), map { $_ => $option->{$_} } qw(review jobs));
    for my $path (@files ? @files : q{-}) {
        my $name = Game::Mahjong::Replay::_name_of($path);    ## no critic (ProtectPrivateSubs)
        $stream->pump($path, Game::Mahjong::Command::Replays->new(name => $name, @common), 'matches');
    }
    return $stream->finish;
}

sub _match {
    my ($stream, undef, $option, @words) = @_;
    refuse('match takes options only') if @words;
    my %given  = (games => 100, seed => 'match', %{$option});
    my @levels = split /\s*,\s*/, $option->{levels} // '3,2,2,2';
    my $contest =
        Game::Mahjong::Command::Contest->new(levels => \@levels, map { $_ => $given{$_} } qw(games seed rules jobs));
    $stream->progress($contest->played . " of $given{games} games") while $contest->advance;
    return $stream->emit({ text => $contest->standings(_format($option)) })->finish;
}

sub _play {
    my (undef, undef, $option, @words) = @_;
    refuse('play takes options only') if @words;
    require Game::Mahjong::Terminal;
    return Game::Mahjong::Terminal->new(%{$option})->start;
}

1;
