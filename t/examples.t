#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Encode     qw(decode_utf8 encode_utf8);
use File::Find qw(find);
use Test::More;
use TestKit qw(run slurp);

# Runs every example in the manual. In Perl, `CODE;  # => VALUES` is a test. A block that starts with `$ ` is a
# transcript, whose output may be cut short with `...`. A block after `=for comment Not code.` is neither.

sub run_perl {
    my ($file, @blocks) = @_;
    my $code = join "\n", @blocks;
    $code =~ s/^\s*(\S.*);\s+# => (.*)$/is_deeply [ $1 ], [ $2 ], q\0$file: $1\0;/mg;
    my $package = $file =~ s/\W/_/gr;
    my $ran = eval "package Example::$package; use Test::More import => [qw(is_deeply)]; no warnings qw(misc void);"   ## no critic (ProhibitStringyEval)
        . "BEGIN { eval { warnings->unimport('shadow') } } $code; 1";
    return is $ran ? q{} : $@, q{}, "$file: the examples run";
}

sub run_transcript {
    my ($file, $block) = @_;
    while ($block =~ /^\$ mahjong (.*)\n((?:(?!\$ ).*\n)*)/mg) {
        my ($arguments, $shown) = ($1, $2);
        $shown =~ s/\n+\z/\n/;
        my $pattern = join '.*', map { quotemeta } split /[.]{3}\n?/, $shown, -1;
        my $run     = run(q{}, 'sh', '-c', encode_utf8(qq{"\$0" bin/mahjong $arguments 2>&1}), $^X);
        like decode_utf8($run->{out}), qr/\A$pattern\z/s, "$file: mahjong $arguments";
    }
    return;
}

my @manuals = ('bin/mahjong', 'README.md', glob 'docs/*.md');
find({ no_chdir => 1, wanted => sub { push @manuals, $_ if /[.]pm$|Tutorial[.]pod$/ } }, 'lib');
for my $file (sort @manuals) {
    my $text = decode_utf8(slurp($file));
    my @blocks;
    if ($file =~ /[.]md$/) {
        @blocks = $text =~ /^```(?:perl|console)\n(.*?)^```/msg;
    }
    else {
        my ($pod) = $text =~ /^(=head1 .*)/ms or next;
        $pod =~ s/^=for comment Not code[.]\n\n(?: .*\n)+//mg;
        @blocks = map { s/^ {4}//mgr } $pod =~ /(?<=\n\n)((?: {4}.*\n)+)/g;
    }
    run_transcript($file, $_) for grep { /\A\$ / } @blocks;
    my @perl = grep { !/\A\$ / } @blocks;
    run_perl($file, @perl) if @perl;
}

done_testing;
