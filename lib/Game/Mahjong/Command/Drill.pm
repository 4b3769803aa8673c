package Game::Mahjong::Command::Drill;

# Private: the command that asks drills.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Matches ();
use Game::Mahjong::Command::Options qw(complain format_of refuse);
use Game::Mahjong::Drill            ();
use Game::Mahjong::Native           qw(die_at_caller);      # XS finds it here, to die at our caller

our $VERSION = '0.50';

my $USUAL_COUNT = 10;
my $MOST_DRILLS = 100_000;

sub commands {
    return (drill => [ \&_drill, qw(json glyphs colour|color! names=s lang=s seed=s count=i fan=s player=s seat=s) ]);
}

sub _drill {
    my ($stream, undef, $option, $kind, @paths) = @_;
    my $is_of_mistakes = lc($kind // q{}) eq 'mistakes';
    refuse('give one kind of drill: ' . join(', ', Game::Mahjong::Drill::kinds()) . ', or mistakes FILE...')
        if !defined $kind || !$is_of_mistakes != !@paths;
    refuse('--fan does not go with mistakes')          if $is_of_mistakes && defined $option->{fan};
    refuse('--player and --seat go with mistakes')     if !$is_of_mistakes && grep { defined } @{$option}{qw(player seat)};
    my $count = $option->{count} // _usual_count($is_of_mistakes, $option->{json});
    refuse("--count must be from 1 to $MOST_DRILLS") if $count < 1 || $count > $MOST_DRILLS;
    my $seed = $option->{seed} // time . "-$$";
    utf8::decode($seed);

    my %order = (kind => lc $kind, seed => $seed, fan => $option->{fan}, format => format_of($option));
    my @mistakes = $is_of_mistakes ? _mistakes_in($stream, $option, @paths) : (undef) x $count;
    _ask($stream, \%order, $option->{json}, splice @mistakes, 0, $count);
    return $stream->finish;
}

sub _usual_count {
    my ($is_of_mistakes, $is_json) = @_;
    return $MOST_DRILLS if $is_of_mistakes;
    return $is_json ? 1 : $USUAL_COUNT;
}

sub _mistakes_in {
    my ($stream, $option, @paths) = @_;
    my $logs  = Game::Mahjong::Command::Matches::read_reviews($stream, $option, \@paths, task => 'mistakes');
    my @lines = $logs->mistakes;
    complain('the second look confirms no mistake in these records') if !@lines && $logs->has_reviewed;
    return @lines;
}

# Asks a drill for each mistake, or a new one for each undef. A run of JSON climbs as if every answer were right.
sub _ask {
    my ($stream, $order, $is_json, @mistakes) = @_;
    my ($format, $steps, @marks) = ($order->{format}, 0);
    for my $mistake (@mistakes) {
        my $drill = pose(%{$order}, mistake => $mistake) // next;
        last if $stream->emit({ text => $drill->asked(1 + @marks, $format) })->is_closed;
        push @marks, _hear($stream, $drill, $format) // last if !$is_json;
        ($order->{seed}, $steps) = after($order->{seed}, $steps, $is_json || $marks[-1]);
    }
    $stream->emit({ text => tally(scalar(grep { $_ } @marks), scalar @marks, $format) }) if @marks;
    return;
}

# Reads lines until one is an answer, and returns whether it is right. Returns nothing if the person leaves.
sub _hear {
    my ($stream, $drill, $format) = @_;
    while (!$stream->emit({ text => '> ' })->is_closed) {
        my $typed = readline *STDIN;
        $stream->emit({ text => "\n" }) if !defined $typed || !-t *STDIN;    ## no critic (ProhibitInteractiveTest)
        return                          if !defined $typed || $typed =~ /\A\s*(?:q|quit|exit)\s*\z/i;
        my ($text, $is_right) = $drill->hear($typed, $format);
        $stream->emit({ text => $text });
        return $is_right if defined $is_right;
    }
    return;
}

1;
