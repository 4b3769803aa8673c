package Game::Mahjong;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Tiles     ();
use Game::Mahjong::Notation  ();
use Game::Mahjong::Meld      ();
use Game::Mahjong::Hand      ();
use Game::Mahjong::Shanten   ();
use Game::Mahjong::Decompose ();
use Game::Mahjong::Fans      ();
use Game::Mahjong::Result    ();
use Game::Mahjong::Context   ();
use Game::Mahjong::Score     ();
use Game::Mahjong::Plan      ();
use Game::Mahjong::Advice    ();
use Game::Mahjong::Drill     ();
use Game::Mahjong::Stats     ();
use Game::Mahjong::Ask       ();
use Game::Mahjong::App       ();
use Game::Mahjong::Wall      ();
use Game::Mahjong::Rules     ();
use Game::Mahjong::Bot       ();
use Game::Mahjong::Search    ();
use Game::Mahjong::Replay    ();
use Game::Mahjong::Contest   ();
use Game::Mahjong::Review    ();
use Game::Mahjong::Sheet     ();
use Game::Mahjong::Terminal  ();

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong - advice, scoring and play under the Mahjong Competition Rules

=head1 SYNOPSIS

    use Game::Mahjong;

    my ($best) = Game::Mahjong::Advice::advise('123m 456p 23789s 99p E');
    Game::Mahjong::Tiles::name_of($best->{move}{tile});    # => 'east wind'

=head1 DESCRIPTION

This distribution is for programs about mahjong under the Competition Rules (MCR), which are also known as Chinese
Official. It reads hands as people write them, scores them, says what to throw and why, and referees whole games. Its
logic is a Rust library.

If you are new to it, start with L<Game::Mahjong::Tutorial>. The L<mahjong> command offers the same answers from a
shell. L<Game::Mahjong::Differences> is for people who come from Game::Mahjong 0.04.

=head1 MODULES

C<use Game::Mahjong> loads every mahjong module, and each also loads alone.

=head2 Tiles and hands

=over

=item L<Game::Mahjong::Tiles>

The 42 kinds, their names and properties, and the C ABI.

=item L<Game::Mahjong::Notation>

Tiles and hands as text, in nine dialects.

=item L<Game::Mahjong::Hand>, L<Game::Mahjong::Meld>

A player's tiles, and the sets on the table.

=item L<Game::Mahjong::Shanten>, L<Game::Mahjong::Decompose>

How far a hand is from complete, what to discard, and how a complete hand splits.

=back

=head2 Scoring

=over

=item L<Game::Mahjong::Score>, L<Game::Mahjong::Tally>

What a win is worth, and why.

=item L<Game::Mahjong::Context>

The winds, the rules and the tiles in sight, checked once.

=item L<Game::Mahjong::Fans>, L<Game::Mahjong::Fan>

The 81 scoring patterns.

=item L<Game::Mahjong::Plan>

The shortest way to a hand that can win.

=item L<Game::Mahjong::Result>, L<Game::Mahjong::Sheet>

Who pays what, and a table's score sheet.

=back

=head2 Advice

=over

=item L<Game::Mahjong::Advice>

The chance, worth and danger of every move.

=item L<Game::Mahjong::Stats>

A player's results and mistakes over many games.

=item L<Game::Mahjong::Drill>

Endless questions for practice, each with a checked answer.

=item L<Game::Mahjong::Ask>

A line that a person has typed, answered as the command would.

=item L<Game::Mahjong::Review>

Every decision of a game, judged.

=item L<Game::Mahjong::App>

The browser app, as a PSGI application.

=back

=head2 Play

=over

=item L<Game::Mahjong::Rules>, L<Game::Mahjong::Error>, L<Game::Mahjong::Wall>

A whole game that takes untrusted moves, its refusals, and its tiles.

=item L<Game::Mahjong::Bot>, L<Game::Mahjong::Search>

Five levels of player, and what a seat may know.

=item L<Game::Mahjong::Contest>

Levels, Perl code and outside programs against each other.

=item L<Game::Mahjong::Replay>, L<Game::Mahjong::Match>

Recorded games from tziakcha, salasasa and Botzone, checked and stepped through.

=item L<Game::Mahjong::Terminal>

The game for a person at a terminal.

=back

=head2 Other games

These load by themselves.

=over

=item L<Game::Cube::Algorithm>, L<Game::Cube::Turn>, L<Game::Cube::Error>, L<Game::Cube::State>

Algorithms for the 3x3 cube.

=item L<Game::PIN::Identifier>

Piece Identifier Notation.

=back

=head1 CONVENTIONS

=over

=item *

A programmer's error dies, with the module's own sentence and the caller's line, and changes nothing. A refused
move is returned. The death of a tied or overloaded argument, or of a signal handler, passes through as it is.
Reading a tied hash restarts its C<each>; a plain one is left alone.

=item *

Functions and constants are imported by name or with C<:all>. Nothing is exported by default.

=item *

Predicates return 1 or 0. A function that returns a list gives its length in scalar context. References that come
back are copies. Text is Perl characters, in and out.

=item *

Objects can be subclassed, with fields of your own in their hash, which C<clone> and Storable keep, weak ones as weak.
They pass through C<fork>, and into and out of a thread. Something else blessed into one of the classes is refused.

=item *

An object's value is not in its hash. So threads::shared and Thread::Queue, which copy only the hash, make an empty
object that is refused; send Storable's C<freeze> of it instead. Storable cannot keep what holds a file handle or code:
a Terminal, a Replay that reads a file, or a Contest of Perl players.

=item *

Every object in a view, a result or a refusal has C<TO_JSON>, for the C<convert_blessed> of JSON modules.

=back

=head1 LICENSE

Copyright 2026 the Game-Mahjong maintainers. This is free software, under the Artistic License 2.0.

=cut
