#!perl

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Carp   qw(croak);
use Encode qw(decode_utf8 encode_utf8);
use Game::Mahjong;
use Test::More;
use TestKit qw(dies_with mahjong);

## no critic (RequireBriefOpen)
sub play {
    my ($typed, @options) = @_;
    open my $in,  '<', \encode_utf8($typed)     or croak $!;
    open my $out, '>', \my $screen or croak $!;
    my $status = Game::Mahjong::Terminal->new(seed => 's', in => $in, out => $out, @options)->start;
    close $_ for $in, $out;
    return ($status, decode_utf8($screen));
}

my ($status, $screen) = play("help\nfans\nhint\n99\n\e[2J\nwin\ntable\n3\nquit\n", ascii => 1);
is $status, 1, 'quitting is 1';
like $screen, $_, "the screen matches $_"
    for qr/chow \[n\]/, qr/88 Big Four Winds/, qr/Hint: Throw .*\n(?s:.*)Win +Value +Danger(?s:.*)Aim at/,
    qr/not a move/, qr/not a win/;
my @rack = ($screen =~ /^  (\|.*)$/m)[0] =~ /\|(\w+) ?\|/g;
like $screen,   qr/East \(you\) throws $rack[2]\./, 'the number under a tile throws that tile';
unlike $screen, qr/[^\n -~]/,                       'ascii is plain ASCII';
is((play(q{}))[0], 1, 'the end of input is quitting');

for my $style ([ colour => 1 ], [ glyphs => 1 ]) {
    ($status, $screen) = play("hint\n" x 3 . "pass\n1\n" x 1000, seat => 2, @{$style});
    is $status, 1, 'a loss is 1';
    like $screen, qr/wins on .*\n.*\n.*\d\n(?s:.*)Total(?s:.*)Game over/,
        'each win is broken down, to the end of the game';
    is scalar(() = $screen =~ /^  \w+ \((?:you|left|across|right)\) .* total +\S+ +\S/mg), 64, 'with all four hands';
    like $screen, qr/Your costliest decision.*\n  You held (?s:.*?)Better: /, 'and the costliest decision';
    is_deeply [ grep { length s/\e\[[\d;]*m|\x{FE0E}//gr > 80 } split /\n/, $screen ], [], 'no line is over 80 columns';
}
is((play(q{}, auto => 1))[0], 0, 'watching is 0');

my @numbers = ((play("hint\n", ascii => 1))[1] =~ /^  ((?:\(..\))+)/m)[0] =~ /(\d+)/g;
my %plan =
    map { $_->{tile} => $_->{distance} }
    Game::Mahjong::Plan::discards(my $dealt = Game::Mahjong::Rules->new(seed => 's')->hand_of(0),
    { prevailing => 0, seat => 0 });
is_deeply \@numbers, [ @plan{ $dealt->tiles } ], 'the numbers under the tiles count to a legal win';
like((play("fans\n", rules => 'botzone'))[1], qr/^  6 Two Concealed Kongs/m,
    q{fans has the points of the game's rules});

my ($offer) = (play("3\n"))[1] =~ /^North \(left\) threw 7p: (chow \(5p 6p\),)/m;
like((play("3\n$_\n"))[1], qr/\(you\) claims a chow: 5p 6p 7p/, "'$_' is a claim")
    for $offer, 'chow 1 (5p 6p)', 'chow', 'chow 567p', 'Chow with 56p, then throw B:';
like((play("3\nchow 89p\n"))[1], qr/Say which chow/, 'but other tiles are not');
is_deeply [ sort +(play("3\nhint\n"))[1] =~ /^  (chow with 56p|pass)\b.*%/mg ], [ 'chow with 56p', 'pass' ],
    'the hint compares a claim with passing';
like((play("undo\n3\nundo\n"))[1], qr/no move yet.*throws 3m.*taken back.*85 in the wall/s, 'undo takes a move back');
like(
    (play("1\n", level => 4))[1],
    qr/South \(right\) throws.*mahjong review/s,
    'level 4 plays, and the goodbye tells of the review'
);
($status, $screen) = play("提示\nhelp\n99\n" . "pass\n1\n" x 1000, lang => 'zh');
like $screen, qr/第 1 盘（共 16 盘）.*提示：打 .*无法识别.*东（你）打出 .*对局结束/s, 'it speaks Chinese';
is_deeply [ grep { !/^(?:hint|undo|help|pass|pung|chow|kong|win|table|fans|quit|mahjong|review|save|ckong)$/ }
        $screen =~ /\b([a-z]{4,})\b/g ], [], 'with no English but what is to be typed';
is_deeply [ grep { length s/[\p{Han}\x{3000}-\x{303F}\x{FF00}-\x{FFEF}]/../gr > 80 } split /\n/, $screen ], [], 'in 80 columns';

is mahjong(@{$_})->{status}, 2, "@{$_} is bad usage" for [qw(--level 6)], [qw(play --seat 9)], [qw(play --names x)];

## no critic (ProhibitMultiplePackages, ProhibitTies)
package Screen {
    sub TIEHANDLE { my ($class, $text) = @_; return bless [$text], $class }
    sub PRINT     { my ($self, @text) = @_; ${ $self->[0] } .= "@text"; return 1 }
    sub FILENO    { return -1 }
}
tie *TIED, 'Screen', \my $shown;
play("quit\n", out => \*TIED);
like $shown, qr/Hand 1 of 16.*Goodbye/s, 'a tied handle need not flush';

like mahjong()->{out}, qr/Hand 1 of 16/, 'the bare command plays';
dies_with(sub { Game::Mahjong::Terminal->new(level => 0) }, 'the level must be');

like TestKit::perl_script('use Game::Mahjong::Terminal; exit Game::Mahjong::Terminal->run("--help")')->{out},
    qr/\A\s*play:.*--seed TEXT/s, 'run gives the help from any script';

done_testing;
