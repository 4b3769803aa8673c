package Game::Mahjong::Drill;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(drill kinds);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Drill - endless questions for practice, each with a checked answer

=head1 SYNOPSIS

    use Game::Mahjong::Drill qw(drill);

    my $drill = drill('score', seed => 'monday', fan => 'all_types');
    $drill->{why} =~ /All Types 6/;    # => 1

=head1 DESCRIPTION

A drill is a position from a hand that bots have played, a question, and its answers. It is made from its kind and a seed.
A position whose answer could be argued with is passed over. The answers of C<score> and C<waits> are exact, and the others
are the advice's. A seed gives the same drill within one release. To keep a drill for longer, keep its C<line>.

=head1 FUNCTIONS

=head2 kinds

    [ Game::Mahjong::Drill::kinds() ];    # => [qw(score waits route throw call safe)]

Lists the kinds of drill.

=for comment Not code.

    score   How many points is this win?
    waits   Which tiles win this hand with 8 points, on a discard?
    route   Which fan is this hand heading for? It has at least 60% of the hand's wins.
    throw   What do you throw? One move is right, and the second look finds the next best at
            least a point worse.
    call    Do you claim this tile? It is judged in the same way, and about half are passes.
    safe    Which of four tiles is safest against a rival? It has at most a quarter of the danger
            of the others.

=head2 drill

    drill('waits', seed => 's/2')->{grade};    # => 2

Takes a kind and these options, and returns a hash reference.

=for comment Not code.

    seed   any text of up to 100 bytes; by default the empty one. A seed that ends in /2 or /3 asks
           for that grade of difficulty, and any other for grade 1.
    fan    the key or name of a fan that the hand must have or be heading for. For safe, it is the rival's.
    lang   en or zh

The hash has these keys.

=for comment Not code.

    kind, seed   as they were given
    grade        from 1 to 3; it differs from the one asked for if a short search finds none of that grade
    line         the position, as mahjong advise or mahjong score reads it
    question     a sentence
    choices      what can be answered: points, tiles, fans' keys or moves
    answers      those that are right. For waits all must be given, and otherwise any one.
    why          a few sentences

It dies on an unknown kind or fan, and if a short search finds no such drill of that fan.

=cut
