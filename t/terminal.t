#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Carp   qw(croak);
use Encode qw(decode_utf8);
use Game::Mahjong::Terminal;
use Test::More;
use TestKit qw(dies_with file_with mahjong slurp);

## no critic (RequireBriefOpen)
sub play {
    my ($typed, @options) = @_;
    open my $in,  '<', \$typed     or croak $!;
    open my $out, '>', \my $screen or croak $!;
    my $status = Game::Mahjong::Terminal->new(seed => 's', in => $in, out => $out, @options)->start;
    close $_ for $in, $out;
    return ($status, decode_utf8($screen));
}

my ($status, $screen) = play("help\nfans\nhint\n99\n\e[2J\nwin\ntable\n3\nquit\n", ascii => 1);
is $status, 1, 'quitting is 1';
like $screen, $_, "the screen matches $_"
    for qr/chow \[n\]/, qr/88 Big Four Winds/, qr/Hint: .*\n  Aim at/, qr/not a move/, qr/not a win/;
my @rack = ($screen =~ /^  (\|.*)$/m)[0] =~ /\|(\w+) ?\|/g;
like $screen,   qr/East \(you\) throws $rack[2]\./, 'the number under a tile throws that tile';
unlike $screen, qr/[^\n -~]/,                       'ascii is plain ASCII';
is((play(q{}))[0], 1, 'the end of input is quitting');

for my $style ([ colour => 1 ], [ glyphs => 1 ]) {
    ($status, $screen) = play("hint\npass\n1\n" x 1000, seat => 2, @{$style});
    is $status, 1, 'a loss is 1';
    like $screen, qr/wins on .*\n.*\n.*\d\n(?s:.*)Total(?s:.*)Game over/,
        'each win is broken down, to the end of the game';
    is_deeply [ grep { length s/\e\[[\d;]*m|\x{FE0E}//gr > 80 } split /\n/, $screen ], [], 'no line is over 80 columns';
}
is((play(q{}, auto => 1))[0], 0, 'watching is 0');

my $file = file_with(q{}) . '.json';
(undef, my $first) = play("pass\n1\n" x 5, seat => 1, save => $file);
(undef, $screen) = play(q{}, seed => 'another', save => $file);
is(
    ($screen =~ /.*(Hand \d+ of.*)/s)[0],
    ($first  =~ /.*(Hand \d+ of.*)/s)[0],
    'a saved game resumes where it was, in the same seat'
);
file_with('{"format":1', $file);
is_deeply [ mahjong('--save', $file)->{status}, slurp($file) ], [ 2, '{"format":1' ],
    'a damaged save is refused, and kept';
is mahjong(@{$_})->{status}, 2, "@{$_} is bad usage"
    for [qw(--level 4)], [qw(play --seat 9)], [qw(--save no/such/file)];
like mahjong()->{out}, qr/Hand 1 of 16/, 'the bare command plays';
dies_with(sub { Game::Mahjong::Terminal->new(level => 0) }, 'the level must be');

done_testing;
