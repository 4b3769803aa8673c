#!perl

# Runs each suite of xt/browser, which uses the pages in Chromium. They need `npm install` and `make site` first.

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Test::More;
use TestKit qw(corpus run);

corpus('hands.txt');
plan skip_all => 'run npm install and make site' if !-d 'node_modules' || !-d 'site';

for my $suite (glob 'xt/browser/*.test.js') {
    my $run = run(q{}, qw(node --test-reporter=spec), $suite);
    is $run->{status}, 0, $suite or diag $run->{out}, $run->{err};
}

done_testing;
