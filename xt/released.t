#!perl

# Runs the Perl suites of each release, from git, against today's build. xt/excused.txt names what may fail.

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Cwd        qw(getcwd);
use File::Temp qw(tempdir);
use TAP::Parser;
use Test::More;
use TestKit qw(file_with run slurp);

my @RELEASES = qw(af92858 909ac5e a88327c);

plan skip_all => 'this needs the git history' if run(q{}, qw(git cat-file -e), $RELEASES[0])->{status};

# A shell starts a background job with INT ignored, and some older suites wait for it to end a program.
local $SIG{INT} = 'DEFAULT';

my $root     = getcwd;
my @excuses = map { excuse($_) } grep { /^[\w*]/ } split /\n/, slurp('xt/excused.txt');

sub excuse {
    my ($line)  = @_;
    my $pattern = join ' [|] ', map { quotemeta($_) =~ s/\\[*]/.*/gr } (split /\s+[|]\s+/, $line)[ 0 .. 2 ];
    return { line => $line, pattern => qr/\A$pattern\z/ };
}

sub is_excused {
    my ($failure) = @_;
    my @fitting = grep { $failure =~ $_->{pattern} } @excuses;
    $_->{uses}++ for @fitting;
    return scalar @fitting;
}

# A folder with today's build and command, and the release's suites, manuals and examples.
sub checked_out {
    my ($release) = @_;
    my $folder    = tempdir(CLEANUP => 1);
    my $unpacked  = run(q{}, 'sh', '-c', 'git archive "$0" | tar -x -C "$1" && rm -r "$1/bin"', $release, $folder);
    BAIL_OUT("cannot check out $release: $unpacked->{err}") if $unpacked->{status};
    symlink "$root/$_", "$folder/$_" for qw(bin blib);

    # Each release tried the level above its highest as a wrong one. That level may now exist, and would play for hours.
    file_with(slurp($_) =~ s/\b[45](?=,2,2,2)|(?<=--level )[45](?=[)])/9/gr, $_)
        for grep { -e } glob "$folder/t/{contest,rules,terminal}.t";
    return $folder;
}

# The name of each check that fails, with "the end" if the suite does not get there.
sub failures {
    my ($folder, $suite) = @_;
    my $run    = run(q{}, 'sh', '-c', 'cd "$0" && exec "$@"', $folder, $^X, '-Mblib', $suite);
    my $parser = TAP::Parser->new({ tap => $run->{out} || "\n" });
    my @failed;
    while (my $line = $parser->next) {
        push @failed, $line->description =~ s/^- //r || 'check ' . $line->number if $line->is_test && !$line->is_ok;
    }
    return @failed, $parser->is_good_plan ? () : 'the end';
}

for my $release (@RELEASES) {
    my $folder = checked_out($release);
    for my $suite (map { s{.*/(?=t/)}{}r } glob "$folder/t/*.t") {
        my @unexcused = grep { !is_excused("$release | $suite | $_") } failures($folder, $suite);
        is scalar @unexcused, 0, "$suite of $release" or diag join "\n", @unexcused;
    }
}
is_deeply [ map { $_->{line} } grep { !$_->{uses} } @excuses ], [], 'every excuse is still needed';

done_testing;
