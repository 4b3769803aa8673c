package Game::Mahjong::Command;

# Private: the mahjong command's options and dispatch. Its manual is in bin/mahjong.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Options qw(parse_options printable refuse wants_colour);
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
    analyse => { run => \&_answer_lines, options => \@LINES },
    score   => { run => \&_answer_lines, options => \@LINES },
    draw    => { run => \&_answer_lines, options => \@LINES },
    fans    => { run => \&_list_fans, options => [ @OUTPUT, 'rules=s' ], help => ['OPTIONS'] },
    convert => { run => \&_answer_lines, options => [ @LINES, 'to=s', 'from=s' ] },
);
my %ALIAS = (analyze => 'analyse');

# Returns the exit status.
sub run {
    my (undef, @arguments) = @_;
    local $SIG{PIPE} = 'IGNORE';
    binmode $_ for \*STDIN, \*STDOUT, \*STDERR;
    utf8::is_utf8($_) and utf8::encode($_) for @arguments;
    my $status = eval { _dispatch(@arguments) };
    return $status // Game::Mahjong::Command::Options::complain($@);
}

sub _dispatch {
    my @arguments = @_;
    my $name      = _take_command(\@arguments);
    my $command   = $COMMAND{ $name // 'analyse' };
    my $option    = parse_options(\@arguments, @{ $command->{options} }, 'help|h', 'version');
    my $stream    = Game::Mahjong::Command::Stream->new;
    return $stream->emit({ text => "mahjong $VERSION\n" })->finish if $option->{version};
    return $stream->emit({ text => _help($name) })->finish         if $option->{help};
    _refuse_misspelt_command($arguments[0]) if !$name && @arguments;
    $command->{run}->($stream, $name // 'analyse', $option, @arguments);
    return $stream->finish;
}

# The command may follow options, but is never the name of a file.
sub _take_command {
    my ($arguments) = @_;
    my @names       = map { $ALIAS{ lc() } // lc } @{$arguments};
    my $place = first { $COMMAND{ $names[$_] } && !($_ && $names[ $_ - 1 ] =~ /^--?(?:file|save|seed)$/) } 0 .. $#names;
    return if !defined $place;
    splice @{$arguments}, $place, 1;
    return $names[$place];
}

sub _refuse_misspelt_command {
    my ($word) = @_;
    return if $word !~ /^[[:alpha:]]{3,20}\z/a || $word =~ /^[eswnrgbcfp]*(?:chow|pung|c?kong)?$/i;
    return refuse("there is no command '$word'; try 'mahjong --help'");
}

sub _help {
    my ($name) = @_;
    require Pod::Usage;
    my @sections =
        $name ? ("COMMANDS/$name", @{ $COMMAND{$name}{help} // [qw(INPUT OPTIONS)] }) : qw(SYNOPSIS INPUT OPTIONS);
    open my $out, '>', \my $text or refuse("cannot make the help: $!");
    Pod::Usage::pod2usage(-verbose => 99, -sections => \@sections, -output => $out, -exitval => 'NOEXIT');
    close $out;
    return $text;
}

sub _batch {
    my ($verb, $option) = @_;
    return Game::Mahjong::Command::Batch->new(
        verb     => $verb,
        settings => [ map { $_ => $option->{$_} } grep { defined $option->{$_} } map { /^([\w-]+)/ } @SETTINGS ],
        colour   => wants_colour($option->{colour}, \*STDOUT),
        map { $_ => $option->{$_} } qw(to json glyphs jobs),
    );
}

sub _list_fans {
    my ($stream, undef, $option, @words) = @_;
    my $text = _batch('score', $option)->fans("@words");
    return $stream->emit({ text => $text }) if length $text;
    return $stream->emit(
        { text => "mahjong: no fan matches '" . printable("@words") . "'\n", is_complaint => 1, is_failure => 1 });
}

sub _answer_lines {
    my ($stream, $verb, $option, @words) = @_;
    my @files = @{ $option->{file} // [] };
    refuse('give one hand or one --file, not more') if @files + !!@words > 1;
    refuse('convert needs --to DIALECT')            if $verb eq 'convert' && !defined $option->{to};
    $option->{dialect} //= $option->{from};
    my $batch = _batch($verb, $option);
    return $stream->emit($batch->answer_one(join q{ }, @words)) if @words;
    return $stream->pump($files[0] // q{-}, $batch, 'lines');
}

1;
