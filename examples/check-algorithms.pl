#!/usr/bin/perl

# Checks a sheet of cube algorithms:  perl examples/check-algorithms.pl sheet.txt
# A line is `NAME: ALG`, `NAME<TAB>ALG`, `NAME - ALG`, `1. ALG` or bare. A last-layer algorithm that does not keep the
# first two layers has a wrong turn in it.

use 5.016;
use strict;
use warnings;

use Encode qw(decode);
use Game::Cube::Algorithm;

my %KEPT = (
    all              => 'everything',
    first_two_layers => 'the first two layers',
    cross            => 'only the cross',
    nothing          => 'nothing'
);
my $NUMBER = qr/\d+[.)]\s*/;
my $NAME   = qr{[^\t\[/]+?(?:\t+|\s[-\x{2013}\x{2014}]\s|:)};

binmode STDOUT, ':encoding(UTF-8)';
my $mistakes = 0;
while (my $bytes = <>) {
    my $line = decode('UTF-8', $bytes) =~ s/\A[\s\x{FEFF}]+|\s+\z//gr;
    next if $line =~ m{\A(?:\z|\#|//)};
    my ($text)    = $line =~ /\A$NUMBER?$NAME?\s*(.*)/s;
    my $algorithm = Game::Cube::Algorithm->from_string($text, lenient => 1);
    if ($algorithm->error) {
        say "line $.: ", $algorithm->message, "\n", $algorithm->pointer =~ s/^/    /mgr;
        $mistakes++;
        next;
    }
    my $effect = $algorithm->effect;
    say $line =~ s/[^\t[:^cntrl:]]/?/gr;
    say join q{ }, "    keeps $KEPT{ $effect->{keeps} };", $algorithm->count('htm'), 'moves, order', $algorithm->order,
        map { "($_)" } @{ $effect->{corners} }, @{ $effect->{edges} };
}
exit($mistakes ? 1 : 0);
