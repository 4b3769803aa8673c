package Bench::Hands;

# One hand at a time: shanten, scoring, lines of the command, and the plan.

use 5.016;
use strict;
use warnings;

use Bench::Kit qw(command_cost compare figures median nanoseconds quantiles rounds rust verdict);
use Game::Mahjong;
use JSON::PP     ();
use TestKit      qw(corpus_rows file_with perl_script python);
use Time::HiRes  qw(time);

sub sections {
    return (
        shanten => \&shanten,
        score   => \&score,
        lines   => \&lines,
        ask     => \&ask,
        signals => \&signals,
        plan    => \&plan
    );
}

sub real_hands {
    return map { Game::Mahjong::Hand->from_notation($_->[0]) } corpus_rows('hands.txt');
}

sub shanten {
    my $rust = rounds(sub { rust('shanten') });
    compare('shanten of a held hand : xiangting',  $rust, qw(held peer_shanten),      7);
    compare('shanten from raw counts : xiangting', $rust, qw(raw peer_shanten),       5);
    compare('discard table : xiangting',           $rust, qw(discards peer_discards), 8);

    my @hands = real_hands();
    my @kinds = map { 1 + $_ % 42 } 0 .. $#hands;
    my ($result, @table) = (undef, 0 .. 42);
    my %loops = (
        array     => sub { $result = $table[$_]                          for @kinds },
        is_honour => sub { $result = Game::Mahjong::Tiles::is_honour($_) for @kinds },
        rank_of   => sub { $result = Game::Mahjong::Tiles::rank_of($_)   for @kinds },
        shanten   => sub { $result = Game::Mahjong::Shanten::shanten($_) for @hands },
    );
    my $calls = rounds(sub { +{ map { $_ => nanoseconds(0 + @kinds, $loops{$_}) } keys %loops } });
    compare("$_ from Perl : an array", $calls, $_, 'array', $_ eq 'shanten' ? 0.5 : 0.91) for qw(is_honour rank_of shanten);
    return;
}

sub win_of {
    my ($line) = @_;
    my ($text, $settings) = split / ; /, $line;
    my %context   = map { /=/ ? split /=/ : ($_ => 1) } split q{ }, $settings;
    my ($winning) = Game::Mahjong::Notation::parse(delete $context{win});
    return ($text, $winning, \%context);
}

sub score {
    my @rows     = map { [ win_of($_->[0]) ] } corpus_rows('scores.tsv');
    my @for_peer = map { JSON::PP::encode_json([ Game::Mahjong::Notation::parse_hand($_->[0]), @{$_}[ 1, 2 ] ]) } @rows;

    # Wins in equal circumstances share one context, as they would in a program.
    my %prepared;
    my $context_of = sub {
        my (%context) = @_;
        $prepared{ join q{ }, map { $_ => $context{$_} } sort keys %context } //= Game::Mahjong::Context->new(%context);
    };
    my @wins = map {
        [ Game::Mahjong::Hand->from_notation($_->[0]), $_->[1], $context_of->(%{ $_->[2] }, rules => 'botzone') ]
    } @rows;
    my @hashed = map { [ @{ $wins[$_] }[ 0, 1 ], { %{ $rows[$_][2] }, rules => 'botzone' } ] } 0 .. $#rows;
    my ($file, $points) = (file_with(join "\n", @for_peer));
    my $rounds = rounds(
        sub {
            +{
                peer   => figures(python(), 'xt/peers/scores.py', 'time', $file)->{score},
                points => nanoseconds(0 + @wins, sub { $points = Game::Mahjong::Score::points(@{$_}) for @wins }),
                tally => nanoseconds(0 + @wins, sub { $points = Game::Mahjong::Score::score(@{$_})->points for @wins }),
                hash  =>
                    nanoseconds(0 + @wins, sub { $points = Game::Mahjong::Score::score(@{$_})->points for @hashed }),
                %{ rust('score') },
            };
        }
    );
    compare('points, with a Context : PyMahjongGB', $rounds, qw(points peer), 10);
    compare('score, then points : PyMahjongGB',     $rounds, qw(tally peer),  7);
    compare('the same, with a hash : PyMahjongGB',  $rounds, qw(hash peer),   5);
    compare('score in Rust : PyMahjongGB',          $rounds, qw(score peer),  25);
    my %ns = map { $_ => median($rounds, $_) } qw(splitting waits_given score);
    printf "its stages: splitting %.0f ns, counting %.0f, the wait check %.0f\n", $ns{splitting},
        $ns{waits_given} - $ns{splitting}, $ns{score} - $ns{waits_given};
    say "heap allocations while scoring them all: $rounds->[0]{allocations}";
    return;
}

sub file_of {
    my ($name, $count) = @_;
    my @lines = map { "$_->[0]\n" } corpus_rows($name);
    return file_with(join q{}, map { $lines[ $_ % @lines ] } 1 .. $count);
}

sub lines {
    my ($bare, $loaded) =
        map { perl_script("$_; open S, '/proc/self/status'; print <S>")->{out} =~ /VmRSS:\s*(\d+)/ } 1,
        'use Game::Mahjong';
    printf "use Game::Mahjong adds %.1f MB %s\n", ($loaded - $bare) / 1024,
        verdict('5 at most', $loaded - $bare <= 5120);

    my ($few, $many) = map { file_of('hands.txt', $_) } 1_000, 1_000_000;
    printf "analyse --json, a thousand lines: peak %.1f MB\n",
        (command_cost({}, qw(analyse --json --file), $few))[1] / 1024;
    for my $jobs (1, 2) {
        my $costs = rounds(sub { [ command_cost({}, qw(analyse --json --jobs), $jobs, '--file', $many) ] });
        my @each  = quantiles([ map { $_->[0] } @{$costs} ], 0.5, 0, 1);
        printf "analyse --json --jobs %d, a million: %.2f us a line (%.2f to %.2f), peak %.1f MB\n", $jobs, @each,
            $costs->[0][1] / 1024;
    }

    my $wins = file_of('scores.tsv', 200_000);
    printf "score --json --jobs 1: %.2f us a line\n",
        quantiles(rounds(sub { 5 * (command_cost({}, qw(score --json --jobs 1 --file), $wins))[0] }), 0.5);
    return;
}

# An answer's own work is what the command spends on a line: reading it and writing its text, and then its JSON.
sub ask {
    for my $case ([ score => 'scores.tsv', 100_000 ], [ analyse => 'hands.txt', 2000 ], [ advise => 'hands.txt', 1350 ])
    {
        my ($verb, $name, $count) = @{$case};
        my @lines = map { $_->[0] } corpus_rows($name);
        my ($file, $empty) = (file_of($name, $count), file_with(q{}));
        my $own = sub {
            my ($whole, $start) = map { (command_cost({}, $verb, @_, qw(--jobs 1 --file), $_))[0] } $file, $empty;
            return 1e6 * ($whole - $start) / $count;
        };
        my $asked = sub {
            nanoseconds(0 + @lines, sub { Game::Mahjong::Ask::ask($verb, $_) for @lines }) / 1000;
        };
        my $rounds = rounds(sub { +{ text => $own->(), json => $own->('--json'), ask => $asked->() } });
        printf "ask %-8s %.1f us, where the command takes %.1f for the text and %.1f for the JSON\n", $verb,
            map { median($rounds, $_) } qw(ask text json);
    }
    my $bare = nanoseconds(1000, sub { Game::Mahjong::Ask::ask(convert => '1m', to => 'native') for 1 .. 1000 }) / 1000;
    printf "ask, of an answer that is no work: %.1f us %s\n", $bare, verdict('20 at most', $bare <= 20);
    return;
}

# Perl handles a signal only between two of its own steps, so no one call into Rust may be long.
sub signals {
    my %work = (
        'a contest of level 4'        => sub { Game::Mahjong::Contest->new(players => [4], games => 1000)->run },
        'advice at a minimum of 1000' =>
            sub { Game::Mahjong::Advice::advise('2344567m 23455s E', { offer => '4m', minimum => 1000 }) while 1 },
    );
    for my $name (sort keys %work) {
        local $SIG{ALRM} = sub { die "alarm\n" };
        my $due = time + 1;
        alarm 1;
        my $late = eval { $work{$name}->(); 1 } ? 9**9**9 : time - $due;
        printf "an alarm in %s is %.2f s late %s\n", $name, $late, verdict('1 at most', $late <= 1);
    }
    return;
}

sub plan {
    my @hands = real_hands();
    my $time  = sub {
        my ($hand, @context) = @_;
        my $start = time;
        my @plans = Game::Mahjong::Plan::discards($hand, { prevailing => 'E', seat => 'E', @context });
        return 1000 * (time - $start);
    };
    for my $case ([ 8, 1 ], [ 88, 9 ], [ 1000, 45 ]) {
        my ($minimum, $stride) = @{$case};
        my @ms = map { $time->($hands[$_], minimum => $minimum) } grep { $_ % $stride == 0 } 0 .. $#hands;
        printf "Plan::discards, minimum %4d, %4d hands: median %.2f ms, 99th percentile %.1f ms, worst %.1f ms\n",
            $minimum, 0 + @ms, quantiles(\@ms, 0.5, 0.99, 1);
    }
    say 'targets: 1 ms and 50 ms at minimum 8, and never over 2000 ms';

    my (undef, $kb) = command_cost({}, qw(plan --json --jobs 1 --minimum 88), '358m 479p 13568s WNR');
    printf "peak of the whole command at minimum 88: %.1f MB %s\n", $kb / 1024, verdict('64 at most', $kb <= 65_536);
    my $rust = rust('plan');
    printf "in Rust, on every 100th hand: %.0f times the rate of the plain enumeration\n",
        $rust->{enumeration} / $rust->{plan};
    return;
}

1;
