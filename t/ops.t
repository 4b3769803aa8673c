#!perl

# A plain call of a tile's fact runs as one op. Nothing but its speed may show that.

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use B                      ();
use B::Deparse             ();
use Config                 qw(%Config);
use Game::Mahjong::Hand    ();
use Game::Mahjong::Shanten qw(shanten);
use Game::Mahjong::Tiles   qw(:all);
use Test::More;
use TestKit qw(run);

## no critic (ProhibitStringyEval, ProhibitAmpersandSigils)

my @FACTS = (qw(code_of suit_of rank_of flags_of next_in_suit), grep { /^is_|_index$/ } @Game::Mahjong::Tiles::EXPORT_OK);

sub compiled {
    my ($body) = @_;
    return eval "sub { my (\$x, \$y) = \@_; $body }" || BAIL_OUT($@);
}

# Whether a call runs with no mark on the stack.
sub is_one_op {
    my ($call) = @_;
    my $code   = eval "sub { $call }";
    my $op     = B::svref_2object($code)->START;
    $op = $op->next while ${$op} && $op->name ne 'pushmark';
    return !${$op};
}

SKIP: {
    skip 'calls are not compiled to ops here', 2 if $ENV{GAME_MAHJONG_NO_OPS} || $^P || $Config{ccflags} =~ /RC_STACK/;
    is scalar(grep { is_one_op("$_(\$_)") } @FACTS, 'shanten'), 20, 'a plain call is one op';
    is_deeply [ grep { is_one_op($_) } '&is_wind($_)', 'is_wind($_, 1)', 'is_wind(@_)', 'is_wind()' ], [],
        'and no other is';
}

for my $name (@FACTS) {
    my ($op, $xsub) = (compiled("$name(\$x)"), __PACKAGE__->can($name));
    my @general = map { $xsub->("$_") } patterns();
    is_deeply [ [ map { $op->($_) } patterns() ], [ map { $xsub->($_) } patterns() ] ], [ \@general, \@general ],
        "$name answers alike as an op, as a sub and from Rust";
}

my ($hand, @kinds) = (Game::Mahjong::Hand->from_notation('123m 456p 78s NN 999p'), 28, 3);
my %kind = (east => 28);
for my $case (
    [ '(7, rank_of($y), rank_of($x), $y, code_of($x))',                7, 3, undef, 3, 'we' ],
    [ 'map { rank_of($_) } $x, $y, $x',                                undef, 3, undef ],
    [ 'map { ${$_} } map { \ code_of($_) } $x, $y',                    'we',  'm3' ],
    [ 'map { my $n = 0; $n += ++$_ for is_wind($x); $n } 1, 2',        2,     2 ],
    [ 'is_wind($kinds[0]) + is_wind($kind{east}) + is_wind($y + 25)',  3 ],
    [ 'is_wind($x); is_wind($y) ? "wind" : is_suit($y) && code_of $y', 'm3' ],
    [ 'rank_of(next_in_suit($y)), is_wind(@kinds[0 .. 0])',            4, 1 ],
    [ 'sort { rank_of($b) <=> rank_of($a) } 10, 3, 20',                3, 20, 10 ],
    [ 'my $n = 0; while (is_suit(++$y)) { $n++ } $n',                  24 ],
    [ 'shanten($hand), shanten(my $copy = $hand)',                     0, 0 ],
    )
{
    my ($body, @expected) = @{$case};
    my $code = eval "sub { my (\$x, \$y) = \@_; $body }" or BAIL_OUT($@);
    is_deeply [ $code->(@kinds) ], \@expected, $body;
}

for my $argument (qw(0 43 -1 1.5 undef "m1" [] $kind{none} $kinds[9])) {
    my @deaths = map { eval "\n#line 7 here\n${_}is_honour($argument); 1" ? 'none' : $@ } q{}, q{&};
    ok $deaths[0] eq $deaths[1] && $deaths[0] =~ /a kind must .* at here line 7[.]$/, "$argument dies as in a sub";
}
ok !exists $kind{none} && @kinds == 2, 'and creates no element';

{
    my $op = compiled('is_honour($x), shanten($x)');
    no warnings qw(redefine);    ## no critic (ProhibitNoWarnings)
    local *is_honour = sub { return "mine: @_", wantarray };
    local *shanten   = \&code_of;
    is_deeply [ $op->(28) ], [ 'mine: 28', 1, 'we' ], 'a sub that is redefined later is called';
}

my $text = B::Deparse->new->coderef2text(compiled('my @all = ($y, $x, is_honour($x), rank_of($y + 1)); @all'));
like $text, qr/is_honour\(\$x\), .*rank_of\(\$y \+ 1\)/, 'B::Deparse shows the calls';
is_deeply [ (eval "sub $text" or BAIL_OUT($@))->(@kinds) ], [ 3, 28, 1, 4 ], 'and its text runs';

my $traced = run(q{}, 'env', 'PERL5DB={ package DB; sub DB {} sub sub { print "$sub\n"; &$sub } }',
    $^X, qw(-d -Mblib -MGame::Mahjong::Tiles=is_wind -e), 'is_wind(28)');
like $traced->{out}, qr/Tiles::is_wind\n\z/, 'the debugger sees the call';

SKIP: {
    skip 'this Perl has no threads', 1 if !$Config{useithreads};
    require threads;
    my $in_thread = sub { join q{ }, code_of($_[0]), compiled('is_wind($x)')->($_[0]) };
    is(threads->create($in_thread, 28)->join, 'we 1', 'a thread runs such ops, and compiles more');
}

done_testing;
