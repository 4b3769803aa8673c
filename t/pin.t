#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::PIN::Identifier qw(:all);
use JSON::PP              ();
use Scalar::Util          qw(refaddr);
use Test::More;
use TestKit qw(death_of dies_with);

my $class = 'Game::PIN::Identifier';
my @ascii = map { chr } 0 .. 127;
my @texts = (q{}, @ascii);
for my $first (@ascii) {
    push @texts, map { "$first$_" } @ascii;
}
my @valid = grep { /\A[-+]?[A-Za-z]\z/ } @texts;
is_deeply [ grep { $class->is_valid($_) } @texts ], \@valid, 'is_valid takes exactly the grammar';
is_deeply [ grep { $_ =~ PIN_PATTERN } @texts ],    \@valid, 'so does PIN_PATTERN';
is_deeply [
    grep {
        !death_of(sub { $class->parse($_) })
    } @texts
    ],
    \@valid,
    'so does parse';
is_deeply [ sort map { "$_" } $class->all ], [ sort @valid ], 'all lists them';

my %state = (q{} => 'normal', q{+} => 'enhanced', q{-} => 'diminished');
my %hashes;
for my $text (@valid) {
    my ($prefix, $letter) = $text =~ /(\W?)(\w)/;
    my ($pin,    $side)   = ($class->parse($text), $letter eq uc $letter ? 'first' : 'second');
    my %expected = (
        type       => uc $letter,
        side       => $side,
        state      => $state{$prefix},
        letter     => $letter,
        prefix     => $prefix,
        to_s       => $text,
        enhance    => "+$letter",
        diminish   => "-$letter",
        normalize  => $letter,
        flip       => $text =~ tr/a-zA-Z/A-Za-z/r,
        unenhance  => $text =~ s/[+]//r,
        undiminish => $text =~ s/-//r,
        (map { ("is_$_"          => $state{$prefix} eq $_ ? 1 : 0) } VALID_STATES),
        (map { ("is_${_}_player" => $side eq $_           ? 1 : 0) } VALID_SIDES),
    );
    my %found = map { $_ => q{} . $pin->$_ } keys %expected;
    is_deeply \%found, \%expected, "$text answers every query";
    ok $pin == $class->new(@expected{qw(type side state)}) && $pin != $pin->flip && $pin eq $text,
        'and compares by value';
    is refaddr($pin->with_state($pin->state)->with_side($side)->with_type(uc $letter)), refaddr($pin),
        'no change, no copy';
    $hashes{ $pin->hash }++;
}
is scalar keys %hashes, 156, 'each has its own hash';

my $king = $class->parse('K');
is $class->is_valid($_), 0, 'is_valid never dies' for undef, [], $king, "\x{212A}", "K\n", "\xC9";
is $king->$_('K'), 0, "$_ is 0 for a string" for qw(same_type same_side same_state equals);
is(JSON::PP->new->convert_blessed->encode([$king]), '["K"]', 'it has a JSON form');
dies_with(sub { $class->parse('KK') },           'Invalid PIN string: KK');
dies_with(sub { $class->new('k', 'first') },     'Type must be a symbol from :A to :Z, got: k');
dies_with(sub { $king->with_side('third') },     'Side must be :first or :second, got: third');
dies_with(sub { $class->validate_state(undef) }, 'State must be :normal, :enhanced, or :diminished, got: undef');

done_testing;
