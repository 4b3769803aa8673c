package TestKit;

# What several suites share: deaths, files, and running the command.

use 5.016;
use strict;
use warnings;

use B          ();
use Carp       qw(croak);
use Config     qw(%Config);
use Encode     qw(encode_utf8);
use Exporter   qw(import);
use File::Spec ();
use File::Temp qw(tempdir);
use JSON::PP   qw(decode_json);
use Test::More ();

our @EXPORT_OK = (
    qw(death_of dies_with slurp file_with run mahjong mahjong_json mahjong_ok perl_script in_background),
    qw(resident_kb corpus corpus_rows public_subs python play_out),
);

# An :encoding layer would crash older Perls when a thread starts.
## no critic (RequireEncodingWithUTF8Layer)
binmode Test::More->builder->$_, ':utf8' for qw(output failure_output todo_output);

my $SCRATCH = tempdir(CLEANUP => 1);
my $files   = 0;

sub death_of {
    my ($code) = @_;
    return eval { $code->(); 1 } ? undef : $@;
}

# The code dies with a module's sentence, holding these words, at a line of the calling file.
sub dies_with {
    my ($code, $words) = @_;
    my $file = (caller)[1];
    local $Test::Builder::Level = $Test::Builder::Level + 1;
    return Test::More::like(death_of($code), qr/\AGame::[\w:]+: .*\Q$words\E.* at \Q$file\E line \d+\b/,
        "dies: $words");
}

sub slurp {
    my ($path) = @_;
    open my $in, '<:raw', $path or croak "$path: $!";
    my $bytes = do { local $/ = undef; <$in> };
    close $in;
    return $bytes;
}

sub file_with {
    my ($bytes, $path) = @_;
    $path //= File::Spec->catfile($SCRATCH, 'file' . $files++);
    open my $out, '>:raw', $path or croak "$path: $!";
    print {$out} $bytes;
    close $out or croak "$path: $!";
    return $path;
}

# Runs a program on these bytes of input, and returns {out, err, status}.
sub run {
    my ($input, @command) = @_;
    my ($in, $out, $err) = map { file_with($_) } $input, q{}, q{};
    local $ENV{PERL5LIB} = join $Config{path_sep}, map { File::Spec->rel2abs($_) } grep { !ref } @INC;
    system 'sh', '-c', 'exec <"$0" >"$1" 2>"$2"; shift 2; exec "$@"', $in, $out, $err, @command;
    return { status => $? & 127 ? "signal $?" : $? >> 8, out => slurp($out), err => slurp($err) };
}

sub perl_script {
    my ($code, @switches) = @_;
    return run(q{}, $^X, (map { "-I$_" } grep { !ref } @INC), @switches, '-we', $code);
}

# A first argument that is a reference to a string is standard input.
sub mahjong {
    my @arguments = @_;
    my $input     = ref $arguments[0] ? ${ shift @arguments } : q{};
    return run($input, $^X, 'bin/mahjong', map { encode_utf8($_) } @arguments);
}

# The output, as characters, of a run that must succeed and say something.
sub mahjong_ok {
    my @arguments = @_;
    my $run       = mahjong(@arguments);
    croak "mahjong @arguments: status $run->{status}: $run->{err}" if $run->{status} || !length $run->{out};
    utf8::decode($run->{out});
    return $run->{out};
}

# Starts Perl with pipes to and from it. Returns its process id, its input, and a sub that reads up to a pattern.
sub in_background {
    my @arguments = @_;
    require IO::Select;
    require IPC::Open2;
    my $pid   = IPC::Open2::open2(my $out, my $in, $^X, (map { "-I$_" } grep { !ref } @INC), @arguments);
    my $until = sub {
        my ($pattern, $heard) = (@_, q{});
        while ($heard !~ $pattern && IO::Select->new($out)->can_read(60)) {
            sysread $out, $heard, 65_536, length $heard or last;
        }
        return $heard;
    };
    return ($pid, $in, $until);
}

# Lets a bot of this level play every seat to the end, and returns the game.
sub play_out {
    my ($game, $level) = @_;
    my $bot = Game::Mahjong::Bot->new(level => $level);
    while (my ($seat) = $game->waiting_on) {
        $game->apply($seat, $bot->choose($game, $seat));
    }
    return $game;
}

sub mahjong_json {
    my @arguments = @_;
    my @objects   = map { decode_json($_) } split /\n/, mahjong(@arguments, '--json')->{out};
    return wantarray ? @objects : $objects[0];
}

# The subs that a package defines itself, but for private ones and Perl's own hooks.
sub public_subs {
    my ($package) = @_;
    no strict 'refs';    ## no critic (ProhibitNoStrict)
    my @names = grep      { /\A[[:alpha:]]\w*\z/ && defined &{"${package}::$_"} } keys %{"${package}::"};
    my @own   = sort grep { B::svref_2object(\&{"${package}::$_"})->GV->STASH->NAME eq $package } @names;
    return grep { !/^(?:dl_load_flags|bootstrap)$/ } @own;
}

sub resident_kb {
    return -r '/proc/self/status' && slurp('/proc/self/status') =~ /^RssAnon:\s*(\d+)/m ? $1 : undef;
}

# The path of a file of outside data. Without that data, the suite is skipped.
sub corpus {
    my ($name) = @_;
    Test::More::plan(skip_all => 'set GAME_MAHJONG_CORPUS to the folder of outside data') if !$ENV{GAME_MAHJONG_CORPUS};
    return "$ENV{GAME_MAHJONG_CORPUS}/$name";
}

# The Python that has the peers of xt/peers/requirements.txt. Without one, the suite is skipped.
sub python {
    return $ENV{GAME_MAHJONG_PYTHON}
        || Test::More::plan(skip_all => 'set GAME_MAHJONG_PYTHON to a Python with the peers');
}

sub corpus_rows {
    my ($name) = @_;
    return map { [ split /\t/ ] } grep { !/^#/ } split /\r?\n/, slurp(corpus($name));
}

1;
