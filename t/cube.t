#!perl

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Game::Cube::Algorithm;
use Game::Cube::State;
use Test::More;
use TestKit qw(dies_with run);

my $class = 'Game::Cube::Algorithm';
sub algorithm { my @text  = @_; return $class->from_string(@text) }
sub turn      { my @parts = @_; return Game::Cube::Turn->new(@parts) }

is $class->from_turn_list(turn(qw(U one_quarter counter_clockwise)), turn(qw(B halfway clockwise))), q{U' B2},
    'from turns';
is $class->from_turn_list(turn(qw(U halfway counter_clockwise)), turn(qw(F one_quarter clockwise))), q{U2' F},
    'to text';
ok algorithm('U') == $class->from_turn_list(turn(qw(U one_quarter clockwise))), 'from text';
ok algorithm(q{UB'})->inverse == algorithm(q{BU'}),                             'inverse';
ok algorithm('U')->append(algorithm(q{B'})) == algorithm(q{UB'}),               'append';
ok algorithm('U')->reverse_append(algorithm(q{B'})) == algorithm(q{B'U}),       'reverse_append';
ok $class->empty && !$class->empty->error,                                      'the empty algorithm is true';
is_deeply [ map { scalar $class->$_ }
        qw(all_cube_angles all_turns all_turnables all_turn_lengths all_turn_directions) ],
    [ 24, 108, 18, 3, 2 ], 'the lists have their sizes';
my %held = map { Game::Cube::State->solved->apply($_) => 1 } $class->all_cube_angles;
is scalar keys %held,  24,      'the angles all differ';
is algorithm("r\tUw"), 'Rw Uw', 'both spellings of wide turns mix';

for my $case (
    [ q{},         'empty_algorithm',                      0 ],
    [ " \t",       'empty_algorithm',                      0 ],
    [ 'R U Q',     'invalid_turnable',                     4, 'Q' ],
    [ q{F R''},    'invalid_turnable',                     4, q{'} ],
    [ 'R 4',       'invalid_turnable',                     2, '4' ],
    [ 'R F4',      'invalid_turn_length',                  3, '4' ],
    [ q{R F22'},   'invalid_turn_length',                  3, '22' ],
    [ 'R1',        'invalid_turn_length',                  1 ],
    [ q{R2 R'},    'repeated_turnable',                    3 ],
    [ '(F R) R',   'repeated_turnable',                    6 ],
    [ 'r Rw',      'repeated_turnable',                    2 ],
    [ q{F R  '},   'turn_would_work_without_interruption', 3, q{  } ],
    [ 'F (R)2',    'turn_would_work_without_interruption', 4, ')' ],
    [ 'F R(2)',    'turn_would_work_without_interruption', 3, '(' ],
    [ q{F R'2},    'apostrophe_wrong_side_of_length',      3 ],
    [ 'F (R U',    'unclosed_parenthesis',                 2 ],
    [ 'F R) U',    'unmatched_closing_parenthesis',        3 ],
    [ 'F () U',    'empty_parentheses',                    2 ],
    [ '(F (R) U)', 'nested_parentheses',                   3 ],
    [ "R U\n",     'spans_over_several_lines',             3 ],
    [ 'R+ U',      'invalid_symbol',                       1, q{+} ],
    [ 'R U’',      'invalid_symbol',                       3, '’' ],
    )
{
    my ($text, @expected) = @{$case};
    my $error = algorithm($text);
    is_deeply [ ($error->code, $error->index, $error->found)[ 0 .. $#expected ] ], \@expected, "$expected[0] is placed";
    ok $error->error && $error->input eq $text && $error->end == $error->index + length $error->found,
        'and has its text';
}

like algorithm(q{F R'2})->message, qr/type R2'; lenient reading/,    'a message says what to type';
like algorithm('R R2')->message,   qr/type R' for the two/,          'also for a repeated turnable';
unlike algorithm('R Q')->message,  qr/lenient/,                      'and names lenient reading only if it helps';
like algorithm('(R U)x2', lenient => 1)->message, qr/repeat.*rotat/, 'an ambiguous repeat names both readings';
is algorithm('’ R Q', lenient => 1)->index, 0,               'places count characters';
is algorithm('R U ' x 10_000_000)->code,    'text_too_long', 'long text is refused';
dies_with(sub { algorithm(undef) },                                 'must be a string');
dies_with(sub { turn(qw(u halfway clockwise)) },                    q{no turnable 'u'});
dies_with(sub { algorithm('U')->append('R') },                      'must be a Game::Cube::Algorithm');
dies_with(sub { algorithm('U')->count('xtm') },                     'no metric');
dies_with(sub { Game::Cube::State->solved->apply(algorithm('Q')) }, 'not a Game::Cube::Error');
is scalar(() = Game::Cube::State->solved->to_svg =~ /<rect/g), 54, 'the net has every facelet';

my $t_perm = q{R U R' U' R' F R2 U' R' U' R U R' F'};
is_deeply algorithm($t_perm)->effect, { corners => ['URF UBR'], edges => ['UR UL'], keeps => 'first_two_layers' },
    'an effect is cycles';
is_deeply [ map { algorithm($t_perm)->same_effect(algorithm("U $t_perm U2"), up_to_auf => $_) } 0, 1 ], [ 0, 1 ],
    'and can be compared up to a turn of U';

my @lines = (
    '# sheet', "T\t$t_perm",
    'T again - ' . $t_perm =~ s/F'/F/r,
    "3. Sune: R U R\xE2\x80\x99 U R U2 R'",
    '[U: R, D]', 'Typo: R U Q'
);
my $sheet = run("\xEF\xBB\xBF" . join("\r\n", @lines), $^X, 'examples/check-algorithms.pl');
is_deeply [ $sheet->{out} =~ /^(.*)\n +keeps (.*?);/mg ],
    [ map { ($lines[$_], ('the first two layers', 'nothing')[ $_ % 2 == 0 ]) } 1 .. 4 ],
    'the example script says what each line keeps';
like $sheet->{out}, qr/line 6: 'Q'.*\n +R U Q\n +\^/s, 'points at a mistake';
is $sheet->{status}, 1, 'and fails';

done_testing;
