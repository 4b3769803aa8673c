#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use File::Temp ();
use Game::Mahjong;
use Test::More;
use TestKit     qw(death_of dies_with file_with in_background mahjong mahjong_json mahjong_ok perl_script run);
use Time::HiRes qw(sleep);

sub contest { my @options = @_; return Game::Mahjong::Contest->new(table => 'duplicate', games => 8, @options)->run }

is mahjong_ok(qw(match --json --levels), '2,2,1,1', qw(--games 10 --jobs 1)),
    mahjong_ok(qw(match --json --levels), '2,2,1,1', qw(--games 10 --jobs 3)), 'a match is the same for any --jobs';
is_deeply mahjong_json(qw(match --games 16 --seed y --levels), '3,2,1,2')->{mean},
    [ 219.063, -26.375, -195.75, 3.063 ],
    'levels 1 to 3 keep their moves';
is mahjong('match', @{$_})->{status}, 2, "@{$_} is bad usage"
    for [ '--levels', '2,2' ], [ '--levels', '6,2,2,2' ], [qw(--player cat)],
    [qw(--table duplicate --player no-such-program)];

my $levels = contest(players => [ 3, 2 ]);
is_deeply mahjong_json(qw(match --player 3 --player 2 --table duplicate --games 8)), $levels,
    'Perl gets what the command prints';
is_deeply contest(players => [ sub { Game::Mahjong::Search::best($_[0], 3) }, 2 ])->{per_hand}, $levels->{per_hand},
    'Perl code can play';
is death_of(
    sub {
        contest(players => [ sub { die "my own\n" }, 2 ]);
    }
    ),
    "my own\n", 'and ends the contest with its own death';
is_deeply [
    @{ contest(players => [ sub { { kind => 'win' } }, 1 ], table => 'standard', games => 1) }{qw(forfeits mean)} ],
    [ [ 16, 0, 0, 0 ], [ -480, 160, 160, 160 ] ], 'an illegal move forfeits each hand';
dies_with(sub { contest(players => []) }, 'one to four players');

my @bot    = ($^X, (map { "-I$_" } grep { !ref } @INC), qw(bin/mahjong bot --level 3));
my $folder = File::Temp->newdir;
for my $protocol (qw(simple json)) {
    my $standings =
        contest(players => [ \@bot, 2 ], protocol => $protocol, log => "$folder/$protocol", time_limit => 60);
    is_deeply [ @{$standings}{qw(per_hand forfeited)} ], [ $levels->{per_hand}, [] ],
        "mahjong bot plays the same in the $protocol form";
}
is scalar(grep { $_->{ok} } mahjong_json('replay', glob "$folder/json/*")), 8, 'and each log replays';
dies_with(sub { contest(players => [1], games => 1, log => "$folder/json") }, 'holds the games of an earlier run');

# This one reads to the end of its input, throws what it draws, and is started afresh for each request.
my $once = 'undef $/; print <STDIN> =~ /^2 (\w+)\n+\z/m ? "PLAY $1\n" : "PASS\n"';
is_deeply contest(players => [ [ $^X, '-e', $once ], 3 ], games => 1, time_limit => 2)->{forfeited}, [],
    'a program need not be kept running';

# As published bots do, this one knows a history only on its first turn, and splits its later lines on spaces.
my $kept = <<'PERL';
$| = 1;
my ($start, $pause) = @ARGV;
select undef, undef, undef, $start;
<STDIN> =~ /"requests":\["0 \d \d"\]/ or exit 9;
for (my @words = 0; @words; @words = split ' ', <STDIN>) {
    printf qq({\n   "response" : "%s"\n}\n), $words[0] eq '2' ? "PLAY $words[1]" : 'PASS';
    select undef, undef, undef, $words[0] eq '0' && $pause;
    print ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<\n";
}
PERL
my @json = (protocol => 'json', games => 1);
is_deeply contest(players => [ [ $^X, '-e', $kept, 2.1, 0.3 ], 3 ], @json, time_limit => 2)->{forfeited}, [],
    'a kept program may start slowly, spread its JSON, and be late with its marker';

# These count their turns in `data` and their hands in `globaldata`, and throw what they draw.
my %remembering = (
    json => <<'PERL',
$_ = <STDIN>;
my ($turns, $data, $hands) = (scalar(() = /"[0-3] /g), /"data":"(\d*)".*"globaldata":"(\d*)"/);
exit 9 if $data + 1 != $turns || !/"memory_limit":256,.*"time_limit":60\b/;
printf '{"response":"%s","data":"%d","globaldata":"%d"}', /"2 (\w+)"\],"resp/ ? "PLAY $1" : 'PASS', $turns, $hands + ($turns == 1);
exit($turns > 2 ? $hands : 0);
PERL
    simple => <<'PERL',
chomp(my $turns = <STDIN>);
my ($request, $data, $hands) = (map { scalar <STDIN> } 1 .. 2 * $turns + 1)[ -3 .. -1 ];
exit 9 if $data + 1 != $turns;
printf "%s\ndebug\n%d\n%d\n", $request =~ /^2 (\w+)/ ? "PLAY $1" : 'PASS', $turns, $hands + ($turns == 1);
exit($turns > 2 ? $hands : 0);
PERL
);
for my $protocol (sort keys %remembering) {
    my @terms     = (protocol => $protocol, games => 2, time_limit => 60);
    my $standings = contest(players => [ [ $^X, '-e', $remembering{$protocol} ], 1 ], @terms);
    is_deeply [ map { $_->{cause} =~ /status (\d)/ } @{ $standings->{forfeited} } ], [ 1, 2 ],
        "data and globaldata come back in the $protocol form";
}

my $untouched = <<'PERL';
use Game::Mahjong::Contest; use POSIX qw(SIGINT SA_RESTART sigaction);
alarm 60; $^F = 100;
sigaction(SIGINT, POSIX::SigAction->new(sub { }, POSIX::SigSet->new(SIGINT), SA_RESTART));
Game::Mahjong::Contest->new(players => [ [ $^X, '-e', 'print "PASS\n"' ], 1 ], games => 1, table => 'duplicate')->run;
sigaction(SIGINT, undef, my $now = POSIX::SigAction->new);
print $now->flags & SA_RESTART && $now->mask->ismember(SIGINT) ? 'kept' : 'lost';
PERL
{
    local $ENV{PERLIO} = ':utf8';
    is perl_script($untouched)->{out}, 'kept', q{a contest runs whatever the caller's state, and leaves it as it was};
}
is contest(players => [1], games => 1, seed => 'x' x 2**20)->{games}, 1, 'a seed may be as long as its limit';

for my $case (
    [ 'exit 3',                 qr/crashed: it exited with status 3/ ],
    [ 'kill KILL => $$',        qr/killed by signal 9/ ],
    [ 'sleep 99',               qr/no answer within the time limit/, 0.3 ],
    [ 'print "PASS\n" while 1', qr/more than the limit of 1 MiB/ ],
    [ 'print "\e[2J\xFF\n"',    qr/cannot read '\\x\{1b\}/ ],
    [ 'print "HU\n"',           qr/the answer 'HU' is not legal/ ],
    )
{
    my ($code, $cause, $limit) = @{$case};
    my $standings = contest(players => [ [ $^X, '-e', $code ], 1 ], games => 2, time_limit => $limit // 60);
    is_deeply $standings->{per_hand}, [ -30, 10, 10, 10 ], "$code forfeits, and the contest goes on";
    like $standings->{forfeited}[1]{cause}, $cause, 'with the cause';
}

# The program and a child of its own hold a lock for as long as either lives.
for my $signal (qw(INT TERM)) {
    local $SIG{$signal} = 'DEFAULT';    # A background job starts with INT ignored, and a contest respects that.
    my $lock   = file_with(q{});
    my $player = qq{$^X -e 'open L, ">>", shift; flock L, 2; fork or syswrite L, 1; sleep 99' $lock};
    my ($pid)  = in_background(qw(bin/mahjong match --table duplicate --games 1 --time-limit 30 --player),
        $player, qw(--player 1));
    my $deadline = time + 60;
    sleep 0.02 while !-s $lock && time < $deadline;
    ok -s $lock, 'the program has started';
    kill $signal, $pid;
    waitpid $pid, 0;
    is run(q{}, $^X, '-e', 'alarm 20; open L, shift; flock L, 2; print "free"', $lock)->{out}, 'free',
        "no child outlives $signal";
}

my $dealt = "2\n0 0 0\nPASS\n1 0 0 0 0 W1 W2 W3 B4 B5 B6 T7 T8 T9 J1 J1 J1 F1\n";
is mahjong_ok(\"${dealt}2 F1\n", 'bot'),
    "PASS\n>>>BOTZONE_REQUEST_KEEP_RUNNING<<<\nHU\n>>>BOTZONE_REQUEST_KEEP_RUNNING<<<\n",
    'the bot goes on until its input ends';
is mahjong_ok(\qq({"requests":["0 0 0"],"responses":[]}\r\n), qw(bot --once)), qq({"response":"PASS"}\n),
    '--once has no marker';
is_deeply mahjong(\"1\n9 9\n", 'bot'),
    { status => 1, out => q{}, err => "mahjong: cannot read '9 9': a request starts with 0, 1, 2 or 3\n" },
    'a bad request is status 1';
like run(q{}, $^X, 'examples/my-bot.pl', 8)->{out}, qr/^My bot gains [-+][\d.]+ a hand/,
    'the example bot measures itself';

done_testing;
