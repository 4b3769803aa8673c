package Game::Mahjong::Command::Drill;

# Private: the command that asks drills.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Options qw(format_of refuse);
use Game::Mahjong::Drill            ();
use Game::Mahjong::Native           qw(die_at_caller);      # XS finds it here, to die at our caller

our $VERSION = '0.30';

my $USUAL_COUNT = 10;
my $MOST_DRILLS = 100_000;

sub commands {
    return (drill => [ \&_drill, qw(json glyphs colour|color! names=s lang=s seed=s count=i fan=s) ]);
}

sub _drill {
    my ($stream, undef, $option, @words) = @_;
    refuse('give one kind of drill: ' . join ', ', Game::Mahjong::Drill::kinds()) if @words != 1;
    my $count = $option->{count} // ($option->{json} ? 1 : $USUAL_COUNT);
    refuse("--count must be from 1 to $MOST_DRILLS") if $count < 1 || $count > $MOST_DRILLS;
    my $seed = $option->{seed} // time . "-$$";
    utf8::decode($seed);

    my %run = (kind => lc $words[0], seed => $seed, steps => 0, fan => $option->{fan}, format => format_of($option));
    my @marks;
    for my $number (1 .. $count) {
        my $turn = turn(%run, number => $number);
        last if $stream->emit($turn)->is_closed;
        if (!$option->{json}) {
            $turn = _hear($stream, %run) // last;
            push @marks, $turn->{is_right};
        }
        @run{qw(seed steps)} = @{$turn}{qw(seed steps)};
    }
    $stream->emit({ text => tally(scalar(grep { $_ } @marks), scalar @marks, $run{format}) }) if @marks;
    return $stream->finish;
}

# Reads lines until one is an answer. Returns nothing if the person leaves.
sub _hear {
    my ($stream, %run) = @_;
    while (!$stream->emit({ text => '> ' })->is_closed) {
        my $typed = readline *STDIN;
        $stream->emit({ text => "\n" }) if !defined $typed || !-t *STDIN;    ## no critic (ProhibitInteractiveTest)
        return                          if !defined $typed || $typed =~ /\A\s*(?:q|quit|exit)\s*\z/i;
        my $turn = turn(%run, typed => $typed);
        $stream->emit($turn);
        return $turn if defined $turn->{is_right};
    }
    return;
}

1;
