#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Calls        qw(objects);
use Config       qw(%Config);
use Scalar::Util qw(blessed isweak weaken);
use Storable     qw(dclone nfreeze nstore thaw);
use Test::More;
use TestKit qw(dies_with file_with perl_script);

my %class = objects();
delete $class{'Game::Mahjong::Terminal'};    # it holds file handles

sub value_of {
    my ($object) = @_;
    my $reader   = $class{ ref $object }[0];
    my $value    = $object->$reader;
    return blessed $value ? $value->report : $value;
}

for my $name (sort keys %class) {
    my $make     = $class{$name}[1];
    my $expected = value_of($make->());
    is_deeply value_of(dclone($make->())),        $expected, "a $name is cloned";
    is_deeply value_of(thaw(nfreeze($make->()))), $expected, 'and frozen';
    if ($Config{useithreads}) {
        require threads;
        my $object = $make->();
        is_deeply value_of(threads->create(sub { $object })->join), $expected, 'and passes into a thread and back';
    }
    my $forged = bless {}, $name;
    dies_with(sub { value_of($forged) }, 'that its class made');
}

if ($Config{useithreads}) {
    my @win = (Game::Mahjong::Hand->from_notation('123m 456p 789s 234m 55p'), 14, Game::Mahjong::Context->new);
    my $answer = sub {
        no warnings 'once';    ## no critic (ProhibitNoWarnings)
        local *Game::Mahjong::Tally::answer = sub { 'here' };
        return Game::Mahjong::Score::score(@win)->answer;
    };
    is(threads->create($answer)->join, 'here', q{a tally made in a thread is of that thread's class});
}

@My::Hand::ISA = ('Game::Mahjong::Hand');    ## no critic (ProhibitPackageVars)
my $hand = My::Hand->from_notation('123m');
$hand->{owner} = 'me';
my $copy = dclone($hand)->add(4);
is_deeply [ ref $copy, $copy->{owner}, $copy->size, $hand->size, ref $hand->clone ],
    [ 'My::Hand', 'me', 4, 3, 'My::Hand' ], 'a subclass keeps its class and its fields';

my $table = { hand => $hand };
weaken($hand->{table} = $table);
my ($clone, $deep) = ($hand->clone, dclone($table));
ok $clone->{owner} eq 'me' && $clone->{table} == $table && isweak $clone->{table},
    'clone copies the fields, weak ones as weak';
ok $deep->{hand}{table} == $deep && isweak $deep->{hand}{table}, 'and so does dclone';

nstore($class{'Game::Mahjong::Replay'}[1]->(), my $stored = file_with(q{}));
is perl_script("use Storable; print retrieve('$stored')->next_match->id")->{out}, 'made-up',
    'retrieve loads the classes of a Replay';

my $game = Game::Mahjong::Rules->new(seed => 's');
is_deeply [ dclone($game)->take_outcomes ], [ $game->take_outcomes ], 'a frozen game keeps its waiting events';

my $ending = perl_script(<<'PERL');
use Calls qw(objects);
my %class = objects();
our @kept = map { $_->[1]->() } values %class;
push @kept, \@kept;
our %alias;
*alias = my $hand = Game::Mahjong::Hand->from_notation('1m');
{ local %alias }
if (my $pid = fork) { waitpid $pid, 0; print $?, $hand->size } else { $hand->add(2) }
PERL
is_deeply $ending, { out => '01', err => q{}, status => 0 }, 'objects survive local, fork and global destruction';

done_testing;
