#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Cwd        qw(getcwd);
use File::Temp qw(tempdir);
use Test::More;
use HTTP::Tiny ();
use TestKit    qw(in_background run);

my $folder = tempdir('a path with spaces XXXX', TMPDIR => 1, CLEANUP => 1);

# Runs shell commands in that folder, with nothing of this checkout's build in reach.
sub step {
    my ($name, $commands) = @_;
    my $run = run(q{}, 'sh', '-ec', qq{unset PERL5LIB PERL_USE_UNSAFE_INC; cd "\$0"; $commands}, $folder, getcwd());
    is $run->{status}, 0, $name or diag substr "$run->{out}$run->{err}", -3000;
    return $run->{out} . $run->{err};
}

# As root, perldoc would become a user who cannot read these folders, unless it is given -U.
sub check_installed {
    my ($lib) = @_;
    my $shown = step("what was installed in $lib works", <<"SHELL");
export PATH="$lib/bin:\$PATH" PERL5LIB="$lib/lib/perl5"
mahjong 123m 456p 23789s 99p E
perldoc -U -T -u Game::Mahjong::Tiles
perl -MGame::Mahjong -e 'print Game::Mahjong::Tiles::name_of(33)'
SHELL
    return like $shown, qr/Throw E.*=head2 code_of.*green dragon\z/s, 'with the command, the manual and the modules';
}

my $made = step('make dist and distcheck pass',
    'git clone --quiet "$1" source; cd source; perl Makefile.PL; make distcheck dist; mv *.tar.gz ..');
unlike $made, qr/Not in MANIFEST|No such file/,                              'with every file accounted for';
unlike step('make clean passes', 'cd source; make clean'), qr/Error|cannot/, 'with no complaint';
my ($tarball) = glob qq{"$folder/*.tar.gz"} or BAIL_OUT('there is no tarball to install');
cmp_ok -s $tarball, '<', 5_000_000, 'the tarball is under 5 MB';
like step('it unpacks', 'tar tzf *.tar.gz'), qr{vendor/serde-[^/]+/LICENSE-MIT}, 'with the licences of its crates';

# cpanm itself refuses a local::lib whose path has a space, so only its builds happen in one.
my $libs  = tempdir(CLEANUP => 1);
my $cpanm = 'PERL_CPANM_HOME="$0/cpanm" cpanm --verbose --local-lib';

# The build names its target, which moves the library that cargo makes. It is not optimised, so few suites are run.
my $build = q{CARGO_BUILD_TARGET=$(rustc -vV | sed -n 's/^host: //p') CARGO_PROFILE_RELEASE_OPT_LEVEL=0};
my $tests = q{--test-args "TEST_FILES='t/load.t t/tiles.t t/save.t'"};
like step(
    'cpanm builds, tests and installs the tarball with no network and an empty cargo home',
    qq{$build CARGO_HOME="\$0/empty" CARGO_NET_OFFLINE=true $cpanm $libs/tarball $tests ./*.tar.gz}
    ),
    qr/Result: PASS/, 'and the tests ran';
step('the builds are removed', 'rm -rf source cpanm');
check_installed("$libs/tarball");

my ($pid, undef, $until) = do {
    local @INC = ("$libs/tarball/lib/perl5", grep { !/\bblib\b|\Alib\z/ } @INC);
    delete local $ENV{PERL5LIB};
    in_background("$libs/tarball/bin/mahjong", qw(serve --port 0));
};
my ($address) = $until->(qr/stop it/) =~ /(http:\S+)/;
ok(HTTP::Tiny->new(proxy => undef, http_proxy => undef)->get("${address}app.js")->{success},
    'mahjong serve runs from the installed tarball');
kill INT => $pid;
waitpid $pid, 0;

done_testing;
