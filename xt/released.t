#!perl

# Runs the Perl suites of the latest release, from git, against today's build. xt/excused.txt names what may fail.

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Cwd        qw(getcwd);
use File::Temp qw(tempdir);
use List::Util qw(uniq);
use TAP::Parser;
use Test::More;
use TestKit qw(run slurp);

my $RELEASE = '6dca436';

plan skip_all => 'this needs the git history' if run(q{}, qw(git cat-file -e), $RELEASE)->{status};

# A shell starts a background job with INT ignored, and some suites wait for it to end a program.
local $SIG{INT} = 'DEFAULT';

# Today's build and command, with the release's suites, manuals and examples.
my $folder   = tempdir(CLEANUP => 1);
my $unpacked = run(q{}, 'sh', '-c', 'git archive "$0" | tar -x -C "$1" && rm -r "$1/bin"', $RELEASE, $folder);
BAIL_OUT("cannot check out $RELEASE: $unpacked->{err}") if $unpacked->{status};
symlink getcwd() . "/$_", "$folder/$_" for qw(bin blib);

# The name of each check that fails, with "the end" if the suite does not get there.
sub failures {
    my ($suite) = @_;
    my $run     = run(q{}, 'sh', '-c', 'cd "$0" && exec "$@"', $folder, $^X, '-Mblib', $suite);
    my $parser  = TAP::Parser->new({ tap => $run->{out} || "\n" });
    my @failed;
    while (my $line = $parser->next) {
        push @failed, $line->description =~ s/^- //r || 'check ' . $line->number if $line->is_test && !$line->is_ok;
    }
    return @failed, $parser->is_good_plan ? () : 'the end';
}

my %excused;
for my $excuse (grep { m{^t/} } split /\n/, slurp('xt/excused.txt')) {
    my ($suite, $check) = split /\s+[|]\s+/, $excuse;
    push @{ $excused{$suite} }, $check;
}
for my $suite (map { s{.*/(?=t/)}{}r } glob "$folder/t/*.t") {
    my @failed = uniq failures($suite);
    is_deeply \@failed, delete $excused{$suite} // [], "$suite fails just what is excused" or diag join "\n", @failed;
}
is_deeply \%excused, {}, 'every excuse names a suite';

done_testing;
