package Game::Mahjong::Command::Hands;

# Private: the commands that ask about one hand to a line, and about the fans.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Options qw(complain format_of refuse);
use Game::Mahjong::Native           qw(die_at_caller);               # XS finds it here, to die at our caller

our $VERSION = '0.50';

my %IS_SWITCH = %{ Game::Mahjong::Command::Batch::is_switch() };
my @OUTPUT    = qw(json glyphs colour|color! names=s lang=s all);

# How much piped input is searched for a first line.
my $MOST_LOOKED_AT = 1024 * 1024;

sub commands {
    my @settings = map { $IS_SWITCH{$_} ? "$_|" . tr/_/-/r . q{!} : "$_=s" } keys %IS_SWITCH;
    return (
        (
            map { $_ => [ \&_answer_lines, @OUTPUT, @settings, qw(file=s@ jobs=i deep) ] }
                qw(hand advise analyse score plan)
        ),
        draw    => [ \&_answer_lines, @OUTPUT, @settings, qw(file=s@ jobs=i indices) ],
        convert => [ \&_convert,   @OUTPUT, @settings, qw(file=s@ jobs=i to=s) ],
        fans    => [ \&_list_fans, @OUTPUT, qw(rules=s common) ],
    );
}

sub _batch {
    my ($verb, $option) = @_;
    refuse('give --deep or --effort, not both') if $option->{deep} && defined $option->{effort};
    $option = { %{$option}, effort => 'deep' } if $option->{deep};
    my @settings = map { $_ => $option->{$_} } grep { defined $option->{$_} } sort keys %IS_SWITCH;
    my @others   = map { $_ => $option->{$_} } qw(to jobs);
    return Game::Mahjong::Command::Batch->new(
        verb     => $verb,
        settings => \@settings,
        format   => format_of($option),
        @others
    );
}

sub _answer_lines {
    my ($stream, $verb, $option, @words) = @_;
    my @files = @{ $option->{file} // [] };
    refuse('give one hand or one --file, not more') if @files + !!@words > 1;
    my $batch = _batch($verb, $option);
    return $stream->emit($batch->answer_one("@words"))->finish if @words;
    return $stream->pump($files[0] // q{-}, $batch, 'lines')->finish;
}

# Here --from is a dialect, and not a side.
sub _convert {
    my ($stream, $verb, $option, @words) = @_;
    refuse('convert needs --to DIALECT') if !defined $option->{to};
    return _answer_lines($stream, $verb,
        { %{$option}, from => undef, dialect => $option->{dialect} // $option->{from} }, @words);
}

# Answers standard input if its first line is a hand, and returns the status. If not, returns undef and what was read.
sub answer_if_hands {
    my ($stream, $option) = @_;
    my $batch = eval { _batch('hand', $option) } or return;
    my ($read, $piece) = (q{}, q{ });
    while (length $piece && length $read < $MOST_LOOKED_AT && !defined $batch->opens_with_hand) {
        $read .= $piece = $stream->next_piece(\*STDIN, 'lines') // q{};
        $batch->feed($piece);
    }
    return (undef, $read) if !$batch->opens_with_hand;
    $stream->drain($batch, 'lines');
    return (length $piece ? $stream->pump(q{-}, $batch, 'lines') : $stream)->finish;
}

sub _list_fans {
    my ($stream, undef, $option, @words) = @_;
    my $text = Game::Mahjong::Command::Batch::fans("@words", $option->{rules}, format_of($option), $option->{common});
    return $stream->emit({ text => $text })->finish if length $text;
    utf8::encode(my $nearest = Game::Mahjong::Command::Batch::nearest_fans("@words"));
    complain("no fan matches '@words'$nearest");
    return 1;
}

1;
