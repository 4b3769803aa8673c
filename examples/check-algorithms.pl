#!/usr/bin/perl

# Checks a sheet of cube algorithms, one to a line as `NAME: ALGORITHM` or bare, and points at each mistake.
#   perl examples/check-algorithms.pl sheet.txt

use 5.016;
use strict;
use warnings;

use Encode qw(decode);
use Game::Cube::Algorithm;

binmode STDOUT, ':encoding(UTF-8)';
my $mistakes = 0;
while (my $bytes = <>) {
    my $line = decode('UTF-8', $bytes) =~ s/\A[\s\x{FEFF}]+|\s+\z//gr;
    next if $line =~ m{\A(?:\z|\#|//)};
    my ($name, $text) = $line =~ m{\A([^:\[/[:cntrl:]]+:\s*)?(.*)}s;
    my $algorithm = Game::Cube::Algorithm->from_string($text, lenient => 1);
    if ($algorithm->error) {
        say "line $.: ", $algorithm->message, "\n", $algorithm->pointer =~ s/^/    /mgr;
        $mistakes++;
    }
    else {
        printf "%s%s (%d moves, order %d)\n", $name // q{}, $algorithm, $algorithm->count('htm'), $algorithm->order;
    }
}
exit($mistakes ? 1 : 0);
