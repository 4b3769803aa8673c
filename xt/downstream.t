#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use File::Temp qw(tempdir);
use Test::More;
use TestKit qw(file_with perl_script run);

my $folder = tempdir(CLEANUP => 1);
file_with(<<'PERL', "$folder/Makefile.PL");
use ExtUtils::Depends;
use ExtUtils::MakeMaker;
WriteMakefile(NAME => 'Other', VERSION => 1, ExtUtils::Depends->new('Other', 'Game::Mahjong')->get_makefile_vars);
PERL
file_with("package Other; use Game::Mahjong::Tiles; require XSLoader; XSLoader::load(); 1;\n", "$folder/Other.pm");
file_with(<<'XS',                                                                              "$folder/Other.xs");
#include "EXTERN.h"
#include "perl.h"
#include "XSUB.h"
#include "mahjong_abi.h"

MODULE = Other  PACKAGE = Other

void
describe(const char *code)
    PPCODE:
        const struct mj_abi *abi = mj_abi_table();
        const struct mj_kind *row = &abi->kind[abi->id_of(code)];
        mXPUSHs(newSVpvf("%s %d %d %d %" UVuf, row->code, row->suit, row->rank, row->flags, PTR2UV(abi)));
XS

my $build = run(q{}, 'sh', '-c', 'cd "$1" && "$0" Makefile.PL && make', $^X, $folder);
is $build->{status}, 0, 'a downstream module builds with the installed header' or diag $build->{err};
my $script =
    'use Other; print Other::describe("s8") eq "s8 3 8 1569 " . Game::Mahjong::Tiles::_abi_ptr() ? "same" : "differs"';
is perl_script($script, "-Mblib=$folder")->{out}, 'same', 'and reads the same table';

done_testing;
