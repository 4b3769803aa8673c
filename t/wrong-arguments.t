#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Calls      qw(calls);
use Carp       qw(croak);
use File::Spec ();
use Test::More;
use TestKit qw(death_of);

## no critic (ProhibitMultiplePackages, RequireFilenameMatchesPackage)
package Bomb {
    use overload q{""} => sub { die "boom\n" }, bool => sub { 1 };
}

my @cycle;
push @cycle, \@cycle;
my @wrong = (
    undef,              q{},
    'x',                "a\0b",
    "\x{263A}\x{D800}", "\xFF",
    'x' x 70_000,       0,
    -1,                 1.5,
    43,                 2**32 + 5,
    ~0,                 9**9**9,
    9**9**9 / 9**9**9,  [],
    [undef], {},
    \@cycle,                                          \'x',
    sub { 1 },                                        *STDIN,
    qr/x/,                                            bless([], 'Other'),
    bless({}, 'Bomb'),                                bless({}, 'Game::Mahjong::Hand'),
    bless(\(my $number = 1), 'Game::Mahjong::Rules'), bless([], 'Game::Cube::Algorithm'),
    bless({}, 'Game::Mahjong::Replay'),               Game::Mahjong::Fans::by_n(1),
    Game::PIN::Identifier->parse('K'),
);

# The ways into a value: none, and one for each item of a list or a hash, to three levels.
sub paths {
    my ($value, $levels) = @_;
    my @keys =
          !$levels              ? ()
        : ref $value eq 'ARRAY' ? (grep { $_ < 2 || $levels == 4 } 0 .. $#{$value})
        : ref $value eq 'HASH'  ? sort keys %{$value}
        :                         ();
    my @paths;
    for my $key (@keys) {
        push @paths, [$key],
            map { [ $key, @{$_} ] } paths(ref $value eq 'ARRAY' ? $value->[$key] : $value->{$key}, $levels - 1);
    }
    return @paths;
}

sub replaced {
    my ($value, $wrong, $key, @path) = @_;
    return $wrong                                                         if !defined $key;
    return { %{$value}, $key => replaced($value->{$key}, $wrong, @path) } if ref $value eq 'HASH';
    return [ map { $_ == $key ? replaced($value->[$_], $wrong, @path) : $value->[$_] } 0 .. $#{$value} ];
}

# Terminal->run uses the standard streams.
sub quietly {
    my ($code) = @_;
    local (*STDIN, *STDOUT, *STDERR);                                        ## no critic (RequireInitializationForLocalVars)
    open STDIN, '<', File::Spec->devnull or croak $!;
    open $_, '>', File::Spec->devnull or croak $! for \*STDOUT, \*STDERR;    ## no critic (RequireBriefOpen)
    return $code->();
}

# What is amiss with a call: a warning, or a death that is neither the argument's own nor our sentence at this
# file's line.
sub fault_of {
    my ($code, @arguments) = @_;
    my @warnings;
    local $SIG{__WARN__} = sub { push @warnings, @_ };
    my $death = death_of(sub { my @results = $code->(@arguments) });
    my $is_ours =
           !defined $death
        || $death eq "boom\n"
        || $death =~ /\AGame::[\w:]+: [^[:cntrl:]]{1,400} at \Q$0\E line \d+[^\n]*\n\z/ && $death !~ /fault of its own/;
    return (@warnings, $is_ours ? () : substr $death, 0, 200);
}

for my $call (calls()) {
    my ($name, $code, $arguments) = @{$call}{qw(name code arguments)};
    my ($valid, @faults);
    quietly(
        sub {
            $valid = death_of(sub { $code->($arguments->()) });
            for my $path (paths([ $arguments->() ], 4)) {
                push @faults, map { "@{$path}: $_" }
                    map { fault_of($code, @{ replaced([ $arguments->() ], $_, @{$path}) }) } @wrong;
            }
            push @faults, fault_of($code), fault_of($code, $arguments->(), 'more');
        }
    );
    is_deeply [ $valid, splice @faults, 0, 3 ], [undef], "$name works, and takes any wrong value in any place";
}
@cycle = ();

done_testing;
