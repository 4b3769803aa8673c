#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Test::More;
use TestKit qw(file_with in_background run slurp);

local $SIG{PIPE} = 'IGNORE';

for my $closing ('2>&-', -w '/dev/full' ? '2>/dev/full' : ()) {
    my $run = run("zzz\n11m\n", 'sh', '-c', qq{"\$0" bin/mahjong convert --to codes $closing}, $^X);
    is_deeply [ @{$run}{qw(out status)} ], [ "m1 m1\n", 1 ], "with $closing no answer is lost";
}

# Each of these reads from a pipe that stays open until its answer has come.
my $next_match =
    'use Game::Mahjong::Replay; $| = 1; print Game::Mahjong::Replay->new(handle => \*STDIN)->next_match->ok ? "ok" : "bad"';
for my $log (map { slurp("t/fixtures/match.$_") } qw(txt json)) {
    for my $reader ([qw(bin/mahjong replay)], [ '-e', $next_match ]) {
        my ($pid, $in, $until) = in_background(@{$reader});
        syswrite $in, $log =~ s/\]\n\z/]/r;
        like $until->(qr/ok/), qr/ok/, 'a match is answered at its last line';
        close $in;
        waitpid $pid, 0;
    }
}

my $slow = file_with("358m 479p 13568s WNR\n" x 600);
my ($pid, $in, $until) = in_background(qw(bin/mahjong plan --json --minimum 200 --file), $slow);
my $count = () = $until->(qr/\n/) =~ /\n/g;
ok $count > 0 && $count < 300, 'slow answers leave before their piece of input is done';
kill 'TERM', $pid;
waitpid $pid, 0;

done_testing;
