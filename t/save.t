#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use File::Temp ();
use Game::Mahjong;
use Test::More;
use TestKit     qw(file_with in_background mahjong run slurp);
use Time::HiRes qw(sleep);

my $folder = File::Temp->newdir;
my $file   = "$folder/game.json";

sub play { my ($typed, @options) = @_; return mahjong(\$typed, qw(play --seed s --save), $file, @options) }
sub moves { my ($path) = @_; return Game::Mahjong::Rules->from_json(slurp($path))->moves }

sub last_table {
    my ($run) = @_;
    return $run->{out} =~ /.*(Hand \d+ of.*)/s ? $1 : BAIL_OUT("no table in: $run->{err}");
}

my $first = play("pass\n1\n" x 5, qw(--seat 1));
is last_table(play(q{}, qw(--seed another))), last_table($first), 'a saved game resumes where it was, in the same seat';
my $before = moves($file);
play("undo\n");
cmp_ok moves($file), '<', $before, 'the save follows an undo';

chmod 0640, $file;
rename $file, "$folder/real.json" and symlink 'real.json', $file or BAIL_OUT("$!");
$before = moves($file);
play("pass\n1\n" x 2);
ok -l $file && moves("$folder/real.json") > $before, q{a link's target is written};
is((stat $file)[2] & oct 777, oct 640, 'with its mode kept');
link "$folder/real.json", "$folder/twin.json" or BAIL_OUT("$!");
play("pass\n1\n" x 2);
is slurp("$folder/twin.json"), slurp($file), 'and so is a second name';

my $limited = q{trap '' XFSZ; ulimit -f 6; exec "$0" bin/mahjong play --auto --save "$1" >/dev/null};
like run(q{}, 'sh', '-c', $limited, $^X, $file)->{err}, qr/\Amahjong: cannot write [^\n]*\n\z/,
    'a save that outgrows the disk is reported';
cmp_ok moves("$folder/twin.json"), '>', $before, 'and the last whole one survives under both names';

chmod 0444, $file;
$before = slurp($file);
like play("pass\n1\n")->{err}, qr/cannot write .*game.json: /, 'a read-only file is refused';
is slurp($file), $before, 'and kept';
unlink glob "$folder/*";

file_with('{"format":1', $file);
is_deeply [ play(q{})->{status}, slurp($file) ], [ 2, '{"format":1' ], 'so is a damaged one';
is mahjong(qw(--save no/such/file))->{status}, 2, 'and one in no folder';
unlink $file;

my ($pid, $in, $until) = in_background(qw(bin/mahjong play --seed s --save), $file);
syswrite $in, "3\n";
$until->(qr/chow/);
like play("pass\n")->{err}, qr/another game is using it/, 'a second game on one file is refused';
close $in;
waitpid $pid, 0;

my $round = 0;
for my $signal ((qw(INT TERM HUP)) x 4) {
    unlink $file;
    ($pid, $in, $until) = in_background(qw(bin/mahjong play --auto --level 1 --save), $file);
    my $deadline = time + 60;
    sleep 0.002 while !-e $file && time < $deadline;
    sleep 0.003 * $round++;
    kill $signal, $pid;
    my $said = $until->(qr/review\.html/);
    waitpid $pid, 0;
    is_deeply [ $said =~ /(Goodbye).*saved/, $? >> 8, moves($file) >= 0, glob "$folder/.mahjong*" ],
        [ 'Goodbye', 1, 1 ],
        "$signal ends with a goodbye, a whole save and no draft";
}

done_testing;
