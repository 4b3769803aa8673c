#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use File::Temp ();
use Game::Mahjong;
use JSON::PP qw(decode_json encode_json);
use Test::More;
use TestKit qw(file_with mahjong_json play_out run slurp);

my $folder = File::Temp->newdir;

# Chromium will not start its sandbox as root.
my @CHROMIUM = (
    qw(chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking),
    qw(--disable-component-update --disable-sync),
    $> == 0 ? '--no-sandbox' : ()
);

# Opens the page in Chromium with one more script, and returns what that script's `probe` returns.
sub probed {
    my ($page, $probe, $width) = @_;
    my $script = <<"JS";
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
const tiles = (selector) => [...document.querySelectorAll(selector + " .tile")].map((node) => node.ariaLabel);
document.documentElement.style.width = "${width}px";
document.body.dataset.found = [...new TextEncoder().encode(JSON.stringify((() => { $probe })()))].join(".");
JS
    my $path = file_with(slurp($page) =~ s{</body>}{<script>$script</script></body>}r, "$folder/probed.html");
    my $run  = run(q{}, @CHROMIUM, '--dump-dom',
        "--user-data-dir=$folder/profile", "--window-size=$width,900", "file://$path");
    my ($found) = $run->{out} =~ /data-found="([\d.]+)"/ or BAIL_OUT("the page did not run: $run->{err}");
    return decode_json(pack 'C*', split /[.]/, $found);
}

my $page      = "$folder/review.html";
my $saved     = file_with(play_out(Game::Mahjong::Rules->new(seed => 'page'), 2)->to_json);
my @decisions = @{ mahjong_json('review', $saved, qw(--seat 1 --html), $page)->{decisions} };
my @views     = map { $_->{view} } grep { $_->{seat} == 1 } mahjong_json(qw(replay --steps), $saved);
cmp_ok -s $page, '<', 1_000_000, 'the page of a whole game is under 1 MB';

my $shown = probed($page, <<'JS', 1200);
const steps = [];
do {
  steps.push({ values: texts("#options td:nth-child(3)"), rack: tiles("#rack").sort(), left: tiles("#place-3 .discards"),
    verdict: texts("#verdict")[0], dots: texts("#plot circle").length, marked: texts("#plot .mistake").length });
} while (!document.getElementById("next").disabled && (press("ArrowRight"), true));
return steps;
JS

sub expected {
    my ($decision, $view) = @_;
    my @of_hand = grep { $_->{hand_no} == $decision->{hand_no} } @decisions;
    return {
        values => [ map { sprintf '%+.1f', $_->{value} } @{ $decision->{options} } ],
        rack   =>
            [ sort map { Game::Mahjong::Tiles::code_of($_) } Game::Mahjong::Hand->from_notation($view->{hand})->tiles ],
        left    => [ map { $_->{tile} } @{ $view->{discards}[0] } ],
        verdict => $decision->{mistake} ? 1 : 0,
        dots    => scalar @of_hand,
        marked  => scalar grep { $_->{mistake} } @of_hand,
    };
}
$_->{verdict} = $_->{verdict} =~ /a mistake/ ? 1 : 0 for @{$shown};
is_deeply $shown, [ map { expected($decisions[$_], $views[$_]) } 0 .. $#decisions ],
    'each step shows what the JSON has';

my @mistakes = map { $_ + 1 } grep { $_ && $decisions[$_]{mistake} } 0 .. $#decisions;
my $stepped  = probed($page, <<'JS', 360);
const at = () => parseInt(texts("#position")[0]);
const click = (id) => (document.getElementById(id).click(), at());
const places = [(press("ArrowDown"), at()), click("next-mistake"), (press("ArrowUp"), at()), click("next"), (press("ArrowLeft"), at())];
return [...places, document.body.scrollWidth];
JS
cmp_ok pop @{$stepped}, '<=', 360, 'it fits a phone';
is_deeply $stepped, [ @mistakes[ 0, 1, 0 ], $mistakes[0] + 1, $mistakes[0] ], 'keys and buttons step to each mistake';

my $name = qq{</script><img src=x onerror="document.title='run'">"'\e\x{0}<!--};
mahjong_json(
    'review',
    file_with(
        '{"players":' . encode_json([ ({ name => $name }) x 4 ]) . ',"logs":' . slurp('t/fixtures/match.json') . '}'
    ),
    '--html', $page
);
my ($title, $images) = @{ probed($page, 'return [texts("#title")[0], texts("img").length];', 1200) };
is_deeply [ $title =~ /[(](.*)[)]\z/s, $images ], [ $name, 0 ], 'a name from a log stays text';

done_testing;
