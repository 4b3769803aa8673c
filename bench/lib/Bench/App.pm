package Bench::App;

# The app, through the built-in server and as a static site. It needs wrk, `npm install` and `make site`.

use 5.016;
use strict;
use warnings;

use Bench::Hands       ();
use Bench::Kit         qw(command_cost figures quantiles verdict);
use Game::Mahjong      ();
use Game::Mahjong::App ();
use HTTP::Tiny         ();
use IO::Compress::Gzip qw(gzip);
use JSON::PP           qw(decode_json encode_json);
use List::Util         qw(max sum);
use Socket             qw(IPPROTO_TCP TCP_NODELAY);
use TestKit            qw(corpus corpus_rows file_with in_background run slurp);
use Time::HiRes        qw(time);

my $HANDS    = 16;
my $CLIENTS  = 32;
my $REQUESTS = 100_000;

sub sections { return (server => \&server, site => \&site, page => \&page) }

sub milliseconds {
    my ($code, $start) = (shift, time);
    $code->();
    return 1000 * (time - $start);
}

sub median_of {
    my ($code, @items) = @_;
    my @times;
    for my $item (@items) {
        push @times, milliseconds(sub { $code->($item) });
    }
    return (quantiles(\@times, 0.5))[0];
}

sub lines {
    return map { $_->[0] } corpus_rows('hands.txt');
}

sub advice_from_perl {
    return median_of(sub { Game::Mahjong::Ask::ask(advise => shift) }, lines());
}

# Gives a sub that posts over one connection. Like a browser, it sends a body without waiting on the headers.
sub poster {
    my ($address) = @_;
    my $client = HTTP::Tiny->new(proxy => undef, http_proxy => undef);
    $client->get($address);
    setsockopt $client->{handle}{fh}, IPPROTO_TCP, TCP_NODELAY, 1;
    return sub {
        my $response = $client->post("$address$_[0]", { content => $_[1] });
        return $response->{success} ? $response->{content} : die "$response->{content}\n";
    };
}

sub latency {
    my ($post) = @_;
    my $in_perl = advice_from_perl();
    my $served =
        median_of(sub { $post->('api/ask', shift) }, map { encode_json({ verb => 'advise', line => $_ }) } lines());
    printf "advice: %.2f ms served, and %.2f from Perl %s\n", $served, $in_perl,
        verdict('1 more at most', $served <= $in_perl + 1);
    return;
}

sub replies {
    my ($post) = @_;
    my ($answer, @times);
    my $act = sub {
        my ($request, $reply) = encode_json({ game => $answer->{game} // q{}, hands_seen => $HANDS, action => {@_} });
        my $time = milliseconds(sub { $reply = $post->('page/play', $request) });
        return (decode_json($reply), $time);
    };
    ($answer) = $act->(do => 'start', seed => 'bench', level => 4, hands => $HANDS, minimum => 8);
    until ($answer->{view}{result}) {
        my $hands_before = $answer->{view}{hands_before};
        my $hint         = decode_json($post->('page/hint', encode_json({ game => $answer->{game}, effort => 'quick' })));
        ($answer, my $time) = $act->(do => 'move', choice => $hint->{best});
        push @{ $times[$hands_before] }, $time;
    }
    printf "level 4's replies: at most %.0f ms in the 16th hand, and %.0f in any %s\n", max(@{ $times[-1] }),
        max(map { @{ $_ // [] } } @times), verdict('100 at most', max(@{ $times[-1] }) <= 100);
    return;
}

sub load {
    my ($address, $pid) = @_;
    my $direct = 13_500 / (command_cost({}, qw(advise --file), Bench::Hands::file_of('hands.txt', 13_500)))[0];
    my $script = file_with(<<"LUA");
local lines, count = {}, 0
for line in io.lines("${\ corpus('hands.txt') }") do lines[#lines + 1] = line end
function request()
  count = count + 1
  return wrk.format("POST", nil, nil, '{"verb":"advise","line":"' .. lines[1 + count % #lines] .. '"}')
end
LUA
    my ($requests, $seconds, $failed) = (0, 0, 0);
    while ($requests < $REQUESTS) {
        my $report = run(q{}, qw(wrk -t1 -d10s), "-c$CLIENTS", "-s$script", "${address}api/ask")->{out};
        my ($count, $taken) = $report =~ /(\d+) requests in ([\d.]+)s/ or die "wrk did not run\n";
        ($requests, $seconds) = ($requests + $count, $seconds + $taken);
        $failed ||= $report =~ /Non-2xx|Socket errors/;
    }
    my ($share, $kb) = ($requests / $seconds / $direct, slurp("/proc/$pid/status") =~ /VmHWM:\s*(\d+)/);
    printf "%d clients: %.0f answers a second, %.0f%% of advise --file %s\n", $CLIENTS, $requests / $seconds,
        100 * $share, verdict('80%, and no failure', $share >= 0.8 && !$failed);
    printf "peak through %d requests: %.1f MB %s\n", $requests, $kb / 1024, verdict('100 at most', $kb <= 102_400);
    return;
}

sub server {
    my ($pid, undef, $until) = in_background(qw(bin/mahjong serve --port 0));
    my ($address) = $until->(qr/stop it/) =~ /(http:\S+)/;
    my $is_done = eval { $_->(poster($address)) for \&latency, \&replies; load($address, $pid); 1 };
    kill INT => $pid;
    waitpid $pid, 0;
    die $@ if !$is_done;    ## no critic (RequireCarping)

    my $length = sub { length Game::Mahjong::App->psgi->({ REQUEST_METHOD => 'GET', PATH_INFO => "/$_[0]" })->[2][0] };
    my $bytes  = sum map { $length->($_) } Game::Mahjong::App::_file_names();                                          ## no critic (ProtectPrivateSubs)
    printf "the page, with all its files: %.0f KB %s\n", $bytes / 1000, verdict('300 at most', $bytes < 300_000);
    return;
}

sub gzipped_size {
    gzip(shift, \my $packed);
    return length $packed;
}

sub site {
    my $bytes = sum map { gzipped_size($_) } grep { -f } glob 'site/* site/*/*';
    printf "the site, gzipped: %.2f MB %s\n", $bytes / 1e6, verdict('2.5 at most', $bytes < 2.5e6);
    my $unpacked = sum map { -s } grep { -f } glob 'site/* site/*/*';
    printf "unpacked: %.2f MB %s\n", $unpacked / 1e6, verdict('5.5 at most', $unpacked <= 5.5e6);
    my ($native, %site) = (advice_from_perl(), %{ figures(qw(node bench/site.js)) });
    printf "advice in Chromium: %.2f ms, %.1f times its native time %s\n", $site{advice}, $site{advice} / $native,
        verdict('3 at most', $site{advice} <= 3 * $native);
    printf "the first answer, after the files arrive: %.0f ms %s\n", $site{first},
        verdict('1000 at most', $site{first} <= 1000);
    printf "after all that advice and a review of 16 hands it holds %.0f MB %s\n", $site{held} / 1e6,
        verdict('100 at most', $site{held} < 1e8);

    printf "a checked review of one player at four times its time: %.1f s %s\n", 4 * $site{review} / 1000,
        verdict('10 at most', $site{review} <= 2500);
    for my $kind (Game::Mahjong::Drill::kinds()) {
        my ($usual, $slow) = map { 4 * $site{"${kind}_$_"} } qw(median slow);
        printf "a drill of %-5s at four times its time: median %.0f ms, one in a hundred over %.0f %s\n", $kind, $usual, $slow,
            verdict('1000 at most', $slow <= 1000);
    }
    return;
}

sub page {
    my %page = %{ figures(qw(node bench/page.js)) };
    printf "the page and its files: %.0f KB %s\n", $page{bytes} / 1e3, verdict('250 at most', $page{bytes} < 250e3);
    printf "a library of 500 games opens in %.0f ms %s\n", $page{library}, verdict('200 at most', $page{library} <= 200);
    say 'with the processor slowed four times:';
    printf "  a tapped tile is painted after %.0f ms %s\n", $page{tap}, verdict('50 at most', $page{tap} <= 50);
    printf "  the table moves at %.1f frames a second %s\n", $page{frames}, verdict('60', $page{frames} >= 59);
    return;
}

1;
