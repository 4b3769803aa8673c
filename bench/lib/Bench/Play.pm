package Bench::Play;

# Whole games: bots, contests, logs, reviews and sheets.

use 5.016;
use strict;
use warnings;

use Bench::Kit qw(command_cost quantiles rounds rust verdict);
use Game::Mahjong;
use JSON::PP    qw(decode_json encode_json);
use TestKit     qw(corpus file_with play_out slurp);
use Time::HiRes qw(time);

sub sections { return (play => \&play, bot => \&bot, review => \&review, stats => \&stats, sheets => \&sheets) }

sub real_matches {
    my ($count) = @_;
    my $sixteen = slurp(corpus('botzone/matches.txt')) . "\n";
    
    # A review takes a match only once, so each copy has its own name.
    return file_with(join q{}, map { $sixteen =~ s/^Match \K/$_-/mgr } 1 .. $count / 16);
}

sub play {
    my $rust   = rounds(sub { rust('play') });
    my $median = sub {
        my ($figure) = @_;
        quantiles([ map { $figure->() } @{$rust} ], 0.5);
    };
    printf "four level-2 bots: %.0f hands a second on one core (target 10000), %.0f on two\n",
        $median->(sub { 1e9 / $_->{hand} }), $median->(sub { 1e9 / $_->{hand_on_two} });
    printf "a hand costs %.2f times its discard tables (target 2 at most)\n",
        $median->(sub { $_->{hand} / $_->{tables_of_a_hand} });

    my $overhead = sub {
        my ($decisions, $start) = (0, time);
        Game::Mahjong::Contest->new(
            players => [ sub { $decisions++; $_[0]{legal}[-1] } ],
            games   => 200,
            table   => 'duplicate'
        )->run;
        return 1e6 * (time - $start) / $decisions;
    };
    my ($each) = quantiles(rounds($overhead), 0.5);
    printf "a contest of Perl players: %.1f us a decision %s\n", $each, verdict('20 at most', $each <= 20);

    for my $case ([ 1008, 1 ], [ 100_000, 1 ], [ 100_000, 2 ]) {
        my ($count,   $jobs) = @{$case};
        my ($seconds, $kb)   = command_cost({}, qw(replay --json --jobs), $jobs, real_matches($count));
        printf "replay --jobs %d, %6d matches: %5.2f s, peak %.1f MB\n", $jobs, $count, $seconds, $kb / 1024;
    }
    return;
}

# The history of the longest real match, up to the last draw in it.
sub longest_history {
    my ($log) = sort { @{$b} <=> @{$a} } map { decode_json(slurp($_)) } glob corpus('botzone/*.json');
    my @turns = map  { [ $log->[ 2 * $_ ]{output}{content}, $log->[ 2 * $_ + 1 ] ] } 0 .. @{$log} / 2 - 1;
    my $seat;
    until (defined $seat) {
        ($seat) = grep { $turns[-1][0]{$_} =~ /^2 / && $turns[-1][1]{$_}{response} ne 'HU' } 0 .. 3 or pop @turns;
    }
    my @responses = map { $_->[1]{$seat}{response} } @turns[ 0 .. $#turns - 1 ];
    return { requests => [ map { $_->[0]{$seat} } @turns ], responses => \@responses };
}

sub bot {
    my $history   = longest_history();
    my $costs     = rounds(sub { [ command_cost({ input => encode_json($history) }, qw(bot --once)) ] });
    my ($seconds) = quantiles([ map { $_->[0] } @{$costs} ], 0.5);
    my $kb        = $costs->[0][1];
    printf "mahjong bot, started afresh on %d requests: %.3f s, %.1f MB %s\n", 0 + @{ $history->{requests} }, $seconds,
        $kb / 1024, verdict('0.2 s and 64 MB', $seconds <= 0.2 && $kb <= 65_536);
    return;
}

sub review {
    my ($game, $page) = map { file_with($_) } play_out(Game::Mahjong::Rules->new(seed => 'bench'), 3)->to_json, q{};
    for my $jobs (1, 2) {
        my ($seconds) = quantiles(
            rounds(sub { (command_cost({}, 'review', $game, qw(--seat 0 --jobs), $jobs, '--html', $page))[0] }), 0.5);
        printf "review --jobs %d of one seat's 16 hands: %.2f s, and a page of %.2f MB %s\n", $jobs, $seconds,
            (-s $page) / 1e6,
            verdict('1 s and 1 MB', $seconds <= 1 && -s $page < 1e6);
    }
    my $real_game = corpus('records/salasasa.json');
    my ($for_four) = quantiles(rounds(sub { (command_cost({}, 'review', $real_game))[0] }), 0.5);
    printf "all four players of a real game of 16 hands: %.2f s %s\n", $for_four, verdict('2 at most', $for_four <= 2);
    command_cost({}, 'review', $real_game, qw(--seat 0 --html), $page);
    printf "the page of one of them: %.2f MB %s\n", (-s $page) / 1e6, verdict('under 1', -s $page < 1e6);
    my $one_line = encode_json(decode_json(slurp($real_game)));
    for my $count (10, 1000) {
        my $games = file_with("$one_line\n" x $count);
        printf "replay of %4d real games in one file: peak %.1f MB\n", $count,
            (command_cost({}, qw(replay --json), $games))[1] / 1024;
    }

    for my $count (496, 4000) {
        my ($seconds, $kb) = command_cost({}, qw(review --quick --seat 0 --json), real_matches($count));
        printf "review of one seat in %5d matches: %.1f s, peak %.1f MB\n", $count, $seconds, $kb / 1024;
    }
    return;
}

sub stats {
    for my $count (16, 1008) {
        my ($seconds, $kb) = command_cost({}, qw(stats --quick --seat 0 --json), real_matches($count));
        printf "stats of one seat in %4d matches: %.1f s, peak %.1f MB\n", $count, $seconds, $kb / 1024;
    }
    return;
}

sub sheets {
    my $sheet     = "players,A,B,C,D\n" . qq{win,A,B,12\nshort,C\nwin,D,C,"123m 456p 789s 234m 55p ; win=5p"\n} x 8;
    my @files     = map { file_with($sheet) } 1 .. 1000;
    my ($seconds) = quantiles(rounds(sub { (command_cost({}, 'sheet', @files))[0] }), 0.5);
    printf "a thousand sheets of 16 hands: %.2f s %s\n", $seconds, verdict('under 1', $seconds < 1);
    return;
}

1;
