#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong;
use Test::More;
use TestKit qw(perl_script);

my @modules = map { s{^lib/|[.]pm$}{}gr =~ s{/}{::}gr } glob 'lib/Game/*.pm lib/Game/*/*.pm';
for my $module (@modules) {
    my $run = perl_script("use $module; print $module->VERSION, grep { defined &{\$_} } keys %main::");
    is_deeply $run, { out => $Game::Mahjong::VERSION, err => q{}, status => 0 }, "$module loads alone, and exports nothing";
}
is perl_script('use Game::Mahjong; print Game::Mahjong::Shanten::shanten(substr($ENV{PATH}, 0, 0) . "123m")', '-T')
    ->{out},
    10, 'tainted text is read under taint mode';

done_testing;
