package Game::Mahjong::Ask;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(ask);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Ask - a person's line in, and the command's answer out

=head1 SYNOPSIS

    use Game::Mahjong::Ask qw(ask);

    my $answer = ask(score => '123m 456p 789s 234m 55p ; by=self');
    $answer->{data}{points};                 # => 15
    (split /\n/, $answer->{text})[0];        # => '122334m 45556p 789s: 15 points'

=head1 DESCRIPTION

This module answers a line of text just as the L<mahjong> command would, without starting a process. It suits a chat
bot or a web form, where the line comes from a person and the answer goes back to one.

=head1 FUNCTIONS

=head2 ask

    ask(advise  => '1234m 456p 78s NN pung(999p)', seat => 'S')->{data}{options}[0]{move}{tile};    # => 'm4'
    ask(convert => '123m EE', to => 'botzone')->{text};                                            # => "W1 W2 W3 F1 F1\n"
    @{ ask(score => '123m 45x') }{qw(ok column)};                                                  # => 0, 6

Takes a verb, a line and any options. The verb is C<advise>, C<analyse>, C<score>, C<plan>, C<convert>, C<draw> or
C<fans>. The line is a hand with any settings, as L<mahjong/INPUT> describes. For C<fans> it is a word to search for, and
the C<data> is a list.

The options are those of the command, without their dashes. Each setting is one, and gives the default for a line that
does not have it. C<to> names the dialect for C<convert>. C<lang> is C<en> or C<zh>, for English or Chinese. C<all>,
C<names>, C<glyphs>, C<colour> and C<json> shape the text as they do for the command.

It returns a hash reference of C<< {ok => 1, text, data} >>. The C<text> is what the command prints, as characters.
The C<data> is what C<--json> prints, so its tiles are codes such as C<m4>. True and false are 1 and 0.

A bad line is the person's slip, so it is returned as C<< {ok => 0, error, column} >>, where the column counts
characters from 1. An unknown verb or a bad option is the programmer's, so it dies.

=cut
