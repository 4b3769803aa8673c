package Game::Mahjong::Notation;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native ();
use Exporter              qw(import);

our $VERSION = '0.50';

our @EXPORT_OK   = qw(parse parse_hand print print_meld print_hand letters check convert);
our %EXPORT_TAGS = (all => \@EXPORT_OK);

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Notation - tiles and hands as text

=head1 SYNOPSIS

    use Game::Mahjong::Notation qw(parse parse_hand print_hand print_meld letters check convert);

    parse('123m E');                             # => 1, 2, 3, 28
    convert('123m pung(RRR)', to => 'chinese');  # => '一二三万 pung(中中中)'

=head1 DESCRIPTION

This module reads tiles and hands as people and other programs write them, and prints them in any of nine spellings,
which we call I<dialects>. In the usual one, digits are followed by their suit: C<m> for characters, C<p> for dots and
C<s> for bamboo.

The native form is C<123m 55p EEE chow(234s) pung(RRR) kong(9999p) ckong(1111s) F1 T2>. C<ESWN> are the winds,
C<RGB> the red, green and white dragons, C<F1> to C<F4> the flowers and C<T1> to C<T4> the seasons. A C<ckong> is
a concealed kong.

By default, whatever has one meaning is read, in either case and with any spacing:

=for comment Not code.

    1C 2C 456D 789B, or 123w 456b 789t    characters, dots and bamboo, in one family of letters
    2-3-4 dots, 3 bams, 1 2 3 characters  a suit by name
    east, south wind, red, green dragon, white, Wh, Gr, Rd, GD, WD
    1z to 7z, Unicode tiles, Chinese
    chi(), pon(), peng(), kan(), gang(), ankan(), (789s), 吃789条, 碰东东东, 暗杠
    [123p1]45m678sCC6m                    the form of the Chinese calculators
    + 5s                                  one more tile, which is the winning one

A hand whose only suit letter is C<b> could be of two families, and is refused. The option C<dialect> names a spelling:

=for comment Not code.

    native, unicode, chinese   read as by default
    codes      m1 p5 we dr f1
    mpsz       123m456p77z, with 0m for a red five
    botzone    W1 B5 T9 F1 J1 H5
    bracket    [CCC]19m2sEPa
    western    123C 456D 789B E R G Wh, or with the letter first: C1 D4 B7
    pinyin     123w 456b 789t

Text is Perl characters, up to 4 KiB as UTF-8. Bad text dies with the cause and the column, except in L</check>.

=head1 FUNCTIONS

=head2 parse

    parse('E 31m');                         # => 28, 3, 1
    parse('W1 F1', dialect => 'botzone');   # => 1, 28

Returns the kinds in the order written. Dies on a meld, or on more copies of a kind than a set has.

=head2 parse_hand

    my $hand = parse_hand('55p ckong(EEEE) F2');
    $hand->{concealed};    # => [14, 14]
    $hand->{melds};        # => [ { kind => 'kong', tiles => [28, 28, 28, 28], concealed => 1 } ]
    $hand->{flowers};      # => [36]

Returns a hand as plain data. Tiles are sorted, and melds keep their order.

=head2 print

    Game::Mahjong::Notation::print(28, 3, 1, 35);    # => '13m E F1'

Returns canonical native text. Call it by its full name: a bare C<print> is always Perl's own.

=head2 print_hand, print_meld

    print_hand($hand, dialect => 'bracket');                  # => '[EEEE]55pb'
    print_meld({ kind => 'chow', tiles => [1, 2, 3] });       # => 'chow(123m)'

Return canonical text for the hashes of L</parse_hand>, or for Hand and Meld objects. A missing key is an empty
list. They die on tiles that make no hand or no meld.

=head2 letters

    letters()->{B};    # => 'dw'

Returns a hash reference from each honour's letter to its code.

=head2 check

    check('123m');               # => undef
    check('123m 5x')->{column};  # => 6
    check('123m 5')->{message};  # => "'5' is not a tile (column 6); digits need their suit after them, as in 123m"

For text from a person: undef if it is a hand, and otherwise what is wrong, where, and what to type.

=head2 convert

    convert('W1 W2 J1', from => 'botzone', to => 'mpsz');    # => '12m7z'

Returns the hand in another dialect. Both options default to C<native>.

=cut
