#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Calls           qw(calls);
use Time::HiRes     qw(time);
use overload        ();
use Test::LeakTrace qw(leaked_count);
use Test::More;
use TestKit qw(resident_kb run);

my %by_package;
push @{ $by_package{ $_->{name} =~ s/::\w+$//r } }, $_ for grep { $_->{name} !~ /Terminal/ } calls();
my $bomb = bless {}, 'Bomb';
overload::OVERLOAD('Bomb', q{""} => sub { die "boom\n" });

# Perl's own values are counted, so one that leaks in one call shows. Valgrind, below, does the same for C and Rust.
for my $call (grep { $_->{name} !~ /Terminal/ } calls()) {
    my $try = sub {
        for my $extra ([], [ [1] ], [$bomb]) {
            local $@ = undef;
            my @results = eval { $call->{code}->($call->{arguments}->(), @{$extra}) };
        }
    };
    $try->() for 1, 2;
    is leaked_count { $try->() for 1 .. 5 }, leaked_count { $try->() }, "$call->{name} leaks no Perl value";
}

# Neither count sees memory that is kept but still reachable. So a family's million calls go round its functions, and
# a third of them are made to die. A slow function is cut short after its share of three seconds.
for my $package (sort keys %by_package) {
    my @calls = map { [ $_->{code}, [ $_->{arguments}->() ] ] } @{ $by_package{$package} };
    my $run   = sub {
        my ($rounds) = @_;
        for my $call (@calls) {
            my ($code, $arguments, $end) = (@{$call}, time + 3 / @calls);
            for my $round (1 .. $rounds) {
                my @results =
                    eval { $round % 3 ? $code->(@{$arguments}) : $code->(@{$arguments}, $round % 30 ? [1] : $bomb) };
                last if $round > 2_000 && time > $end;
            }
        }
    };
    $run->(100);
    my $before = resident_kb() or BAIL_OUT('this suite needs /proc to measure memory');
    $run->(1_000_000 / @calls);
    cmp_ok resident_kb() - $before, '<', 900, "$package leaves memory flat";
}

local $ENV{PERL_DESTRUCT_LEVEL} = 2;
my $script = <<'PERL';
use Calls qw(calls);
use Storable qw(dclone);
for my $call (grep { $_->{name} !~ /::run$/ } calls()) {
    my @copies = eval { dclone([ $call->{code}->($call->{arguments}->()) ]) };
    eval { $call->{code}->($call->{arguments}->(), $_) } for [ {} ], bless {}, 'Other';
}
print 'done';
PERL

# This needs valgrind 3.23, since earlier ones stop at an instruction of the evaluator's.
# Rust keeps one handle to the main thread by a pointer into its middle, which valgrind would call possibly lost.
my @kinds    = ('--leak-check=full', '--show-leak-kinds=definite,indirect');
my $valgrind = run(q{}, qw(valgrind --quiet --num-callers=40), @kinds, $^X, '-e', $script);
is $valgrind->{out}, 'done', 'every function runs under valgrind';
my @ours = grep { /Mahjong[.]so/ && !/dlopen|load_file/ } split /^==\d+== \n/m, $valgrind->{err};
is_deeply \@ours, [], 'which finds no error and no lost block of ours';

done_testing;
