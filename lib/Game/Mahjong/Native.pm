package Game::Mahjong::Native;

# Private: loads the one shared object, which installs the functions of every module in the distribution.

use 5.016;
use strict;
use warnings;

use DynaLoader ();

our $VERSION = '0.10';

# XSLoader would ignore this flag, which lets XS modules loaded later see mj_abi_table.
sub Game::Mahjong::dl_load_flags { return 0x01 }

DynaLoader::bootstrap_inherit('Game::Mahjong', $VERSION);

1;
