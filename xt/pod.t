#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Test::Pod;
use Test::More;
use TestKit qw(public_subs slurp);

pod_file_ok($_) for all_pod_files('lib', 'bin');
for my $module (map { s{^lib/|[.]pm$}{}gr =~ s{/}{::}gr } glob 'lib/Game/*.pm lib/Game/*/*.pm') {
    my $source = slurp('lib/' . $module =~ s{::}{/}gr . '.pm');
    next if $source =~ /^# Private:/m;
    require_ok $module;

    # Pod::Coverage cannot tell an XSUB from an import, so this looks at the symbols itself.
    my %documented = map { $_ => 1 } map { /\w+/g } $source =~ /^=head2 (.*)/mg;
    is_deeply [ grep { !$documented{$_} } public_subs($module) ], [], "$module documents every public function";
}

done_testing;
