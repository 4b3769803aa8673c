package Game::Mahjong::Value;

# Private: the base of the immutable classes, which print, and compare, by value.

use 5.016;
use strict;
use warnings;

use parent 'Game::Mahjong::Object';
use overload q{""} => '_text', q{==} => '_equal', q{!=} => '_unequal', bool => sub { 1 }, fallback => 1;

our $VERSION = '0.50';

1;
