#!perl

use 5.016;
use strict;
use warnings;
use utf8;

use lib 't/lib';
use Game::Mahjong;
use Game::Mahjong::Ask qw(ask);
use JSON::PP           ();
use Test::More;
use TestKit qw(dies_with mahjong_json mahjong_ok);

my $ready = '123m 456p 78s NN pung(999p)';
for my $case (
    (map { [ $_, "$ready E ; left=9m chow(123s)" ] } qw(advise analyse plan draw)),
    [ score   => "$ready + 9s", names => 'chinese', seat => 'N' ],
    [ convert => 'W1 F1',       from  => 'botzone', to   => 'chinese' ],
    )
{
    my ($verb, $line, %option) = @{$case};
    my @arguments = ($verb, $line, map { ("--$_", $option{$_}) } keys %option);
    my $data      = JSON::PP->new->decode(mahjong_ok(@arguments, '--json') =~ s/:true/:1/gr);
    is_deeply ask(@{$case}), { ok => 1, text => mahjong_ok(@arguments), data => $data },
        "$verb gives the command's text and data";
}

is_deeply ask(score => '一二三万 ; sean=1m'),
    { ok => 0, column => 8, error => mahjong_json('score', '一二三万 ; sean=1m')->{error} },
    'a bad line is returned, with its column in characters';
like ask(score => '1m ' x 2000)->{error}, qr/limit of 4096/, 'and so is a long one';
dies_with(sub { ask(hand => $ready) },               q{there is no verb 'hand'});
dies_with(sub { ask(score => $ready, sean => 1) },   q{unknown key 'sean'});
dies_with(sub { ask(score => $ready, seat => 'X') }, 'a wind must be');
dies_with(sub { ask(convert => $ready) },            'convert needs to');
dies_with(sub { ask(score => undef) },               'the line must be a string');

# Perl and the command agree on every line: on its points, its plan and its advice, or else that it is refused.
srand 18;
my @hands  = ('123m 456p 789s 234m 55p', '123m 567p 345s 99s kong(2222p) F1', '2288m 3377p 1166s NN', $ready);
my %values = (
    by           => [qw(self discard rob)],
    round        => [qw(S W)],
    seat         => [qw(E N)],
    rules        => ['botzone'],
    last_tile    => [1],
    last_of_wall => [ 0, 1 ],
    replacement  => [qw(kong flower)],
    flowers      => [ 0,    5 ],
    minimum      => [ 1,    16 ],
    seen         => [ '1m', '9s 9s 9s' ],
    win          => [qw(9s 3m N)],
    offer        => [qw(9s 6s)],
    from         => ['across'],
    left         => [ 'E 9s', 'pung(RRR) F2' ],
    mine         => ['W W'],
    turn         => [ 2, 20 ],
    wall         => [ 0, 30, 80 ],
    targets      => [1],
);

sub random_question {
    my %given = map { $_ => $values{$_}[ rand @{ $values{$_} } ] } grep { rand() < 0.15 } sort keys %values;
    return [ $hands[ rand @hands ], { round => 'E', seat => 'E', by => $values{by}[ rand 3 ], %given } ];
}

sub figures_of {
    my @options = @_;
    return join q{ }, map { ($_->{move}{kind}, @{$_}{qw(win value danger left)}, 0 + @{ $_->{targets} }) } @options;
}

my %by_verb = (
    advise => [ sub { figures_of(Game::Mahjong::Advice::advise(@_)) }, sub { figures_of(@{ $_[0]{options} }) } ],
    plan   => [
        sub { ($_[0] eq $ready ? Game::Mahjong::Plan::plan(@_) : (Game::Mahjong::Plan::discards(@_))[0])->{left} },
        sub { ($_[0]{discards} ? $_[0]{discards}[0]            : $_[0])->{left} }
    ],
    score => [
        sub {
            my ($hand, $given) = @_;
            return Game::Mahjong::Score::points($hand, undef, $given) // 'none' if $given->{win} || $given->{offer};
            return join q{ }, map { $_->{self}->points } Game::Mahjong::Score::waits($hand, $given) if $hand eq $ready;
            my ($tile) = Game::Mahjong::Notation::parse(($hand =~ /(\d[mps]|N)(?: kong.*)?\z/)[0]);
            return Game::Mahjong::Score::points($hand, $tile, $given);
        },
        sub {
            exists $_[0]{complete} ? $_[0]{points} // 'none' : join q{ }, map { $_->{self} } @{ $_[0]{waits} };
        }
    ],
);
my @questions = map { random_question() } 1 .. 300;
my @lines     = map {
    join q{ }, "$_->[0] ;", do {
        my $given = $_->[1];
        map { "$_=$given->{$_}" } sort keys %{$given};
    }
} @questions;
for my $verb (sort keys %by_verb) {
    my ($from_perl, $from_json) = @{ $by_verb{$verb} };
    my (%perl, %command);
    @perl{@lines} = map {
        eval { $from_perl->(@{$_}) } // 'refused'
    } @questions;
    @command{@lines} = map { $_->{error} ? 'refused' : $from_json->($_) } mahjong_json(\join("\n", @lines), $verb);
    is_deeply \%perl, \%command, "Perl and the command agree on $verb";
    my $refused = grep { $_ eq 'refused' } values %perl;
    ok $refused > 20 && $refused < 240, 'with many lines answered, and many refused';
}

done_testing;
