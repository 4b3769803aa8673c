package Game::Mahjong::Fan;

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';

our $VERSION = '0.50';

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Fan - one scoring pattern

=head1 SYNOPSIS

    use Game::Mahjong::Fans qw(by_n);

    my $fan = by_n(22);

=head1 DESCRIPTION

A I<fan> is a pattern that earns points, such as a hand all in one suit. Each of these objects describes one fan, with
its names and its points. L<Game::Mahjong::Fans> looks them up.

=head1 METHODS

=head2 n, key, name, chinese, points, TO_JSON

    [ map { $fan->$_ } qw(n key name chinese points) ];    # => [22, 'full_flush', 'Full Flush', '清一色', 24]

Its number in the rulebook, its key, its names, and its points under the C<wmo> rules. In JSON it is its key.

=head2 says, example

    $fan->says;       # => 'One suit makes the whole hand.'
    $fan->example;    # => 'chow(123p) 345p 666p 789p 88p'

A sentence about it, and a line for C<mahjong score> that scores it: a hand with its winning tile last, and
settings after a C<;> where the fan needs them.

=head2 excludes

    $fan->excludes;    # => ['no_honours']

A reference to the keys of the fans that it drops under both rule sets.

=cut
