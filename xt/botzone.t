#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Encode qw(decode_utf8);
use Game::Mahjong::Replay;
use JSON::PP qw(decode_json encode_json);
use Test::More;
use TestKit qw(corpus mahjong_json slurp);

my @logs    = glob corpus('botzone/*.json');
my @reports = mahjong_json('replay', corpus('botzone/matches.txt'), @logs);
is scalar @reports, 22, 'there are 22 real matches';
is_deeply [ grep { !$_->{ok} } @reports ], [], 'each replays, with every score equal';

sub problem_of { my ($text) = @_; return Game::Mahjong::Replay->new(text => $text)->next_match->problem // 'none' }

my @missed;
for my $match (split /^(?=Match)/m, decode_utf8(slurp(corpus('botzone/matches.txt')))) {
    my @lines = split /\n/, $match;
    for my $index (6 .. $#lines) {
        my @altered = @lines;
        $altered[$index] =~ s/^(Player |Fan |Score -?)(\d)/$1 . ($2 + 1) % 4/e or next;
        next if $altered[$index] eq $lines[$index];
        push @missed, $altered[$index] if problem_of(join "\n", @altered) !~ /^line ${\ ($index + 1)}:/;
    }
}
is_deeply \@missed, [], 'an altered seat or score is caught on its own line';

for my $entries (map { decode_json(slurp($_)) } @logs) {
    for my $number (grep { $entries->[ $_ - 1 ]{output} } 4 .. @{$entries}) {
        my $judged = $entries->[ $number - 1 ]{output}{display}{canHu};
        for my $points (grep { $_ > 0 } @{$judged}) {
            $points++;
            like problem_of(encode_json($entries)), qr/^entry $number: .*canHu/,
                'an altered canHu is caught at its entry';
            $points--;
        }
    }
}

done_testing;
