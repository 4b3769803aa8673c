package Game::Mahjong::Fans;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);
use Game::Mahjong::Fan    ();

our $VERSION = '0.50';

our @EXPORT_OK   = qw(all keys_of by_key by_n COUNT @GRADES %PER_GRADE);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

our %PER_GRADE;
$PER_GRADE{ $_->points }++ for all();
our @GRADES = reverse sort { $a <=> $b } keys %PER_GRADE;

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Fans - the 81 scoring patterns

=head1 SYNOPSIS

    use Game::Mahjong::Fans qw(:all);

    by_key('mixed_straight')->points;    # => 8

=head1 DESCRIPTION

The Competition Rules have 81 I<fans>, which are the patterns that earn points. They are worth from 1 to 88 points each.
This module lists them and looks them up, as L<Game::Mahjong::Fan> objects.

=head1 FUNCTIONS

=head2 all, keys_of, COUNT

    (all())[0]->name;    # => 'Big Four Winds'
    (keys_of())[-1];     # => 'flower_tiles'

The C<COUNT> (81) L<Game::Mahjong::Fan>s, and their keys, in the rulebook's order.

=head2 by_key, by_n

    by_n(19)->key;                             # => 'seven_pairs'
    by_key('concealed_and_melded_kong')->n;    # => undef

One fan; they die if there is none. A concealed and an exposed kong together make a fan that has no number.

=head1 VARIABLES

    $Game::Mahjong::Fans::GRADES[0];       # => 88
    $Game::Mahjong::Fans::PER_GRADE{88};   # => 7

C<@GRADES> is the twelve values of a fan, highest first, and C<%PER_GRADE> how many fans have each.

=cut
