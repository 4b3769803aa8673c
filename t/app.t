#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use Game::Mahjong::App;
use HTTP::Tiny ();
use IO::File   ();
use JSON::PP   qw(decode_json encode_json);
use Test::More;
use TestKit qw(dies_with in_background mahjong mahjong_json mahjong_ok slurp);

my $LINE = '1234m 456p 78s NN pung(999p)';

sub psgi {
    my (%environment) = @_;
    my ($status, $headers, $body) = @{ Game::Mahjong::App->psgi->({ REQUEST_METHOD => 'GET', %environment }) };
    return { status => $status, headers => { map { lc } @{$headers} }, content => join q{}, @{$body} };
}

sub post {
    my ($path, $body) = @_;
    open my $input, '<', \$body or BAIL_OUT($!);    ## no critic (RequireBriefOpen)
    return psgi(REQUEST_METHOD => 'POST', PATH_INFO => $path, CONTENT_LENGTH => length $body, 'psgi.input' => $input);
}

sub ask {
    my (%request) = @_;
    return post('/api/ask', encode_json({ verb => 'advise', %request }));
}

my $page = psgi(PATH_INFO => q{/});
like $page->{content},                            qr/\A<!DOCTYPE html>/,  'the page is at the root';
like $page->{headers}{'content-security-policy'}, qr/default-src 'none'/, 'and may load nothing from outside';
is psgi(PATH_INFO => q{/}, REQUEST_METHOD => 'HEAD')->{content},               q{},     'HEAD has no body';
is psgi(PATH_INFO => q{},  SCRIPT_NAME    => '/club/mj')->{headers}{location}, './mj/', 'a mount gains its final slash';
is psgi(SCRIPT_NAME => '/mj', QUERY_STRING => "a=1&b=\n")->{headers}{location}, './mj/?a=1&b=%0a', 'and keeps its query';
is psgi(PATH_INFO => '/api/ask')->{headers}{allow}, 'post', 'a wrong method is told the right one';
is psgi(PATH_INFO => '/../Cargo.toml')->{status}, 404, 'no file is served from the disk';

is psgi(PATH_INFO => q{}, SCRIPT_NAME => '/mahjong/')->{content}, $page->{content},
    'a mount may have its slash already';
is psgi(PATH_INFO => 'icon.svg', SCRIPT_NAME => '/mahjong/')->{status}, 200, 'and then a path has none';

sub Endless::read { die "the input was read\n" }
my %endless = ('psgi.input' => bless({}, 'Endless'), GATEWAY_INTERFACE => 'CGI/1.1');
is psgi(%endless, PATH_INFO => q{/})->{status}, 200, 'under CGI, a GET waits for no body';
is psgi(%endless, PATH_INFO => '/api/ask', REQUEST_METHOD => 'POST')->{status}, 400, 'nor does a POST with no length';

my $answer = decode_json(ask(line => $LINE, lang => 'zh')->{content});
is_deeply $answer->{data}, scalar mahjong_json(qw(advise --lang zh), $LINE), '/api/ask has the data of the command';
is $answer->{text}, mahjong_ok(qw(advise --lang zh), $LINE), 'and its text';

my $refusal = ask(line => '123m 45x');
is_deeply [ $refusal->{status}, decode_json($refusal->{content})->{column} ], [ 422, 6 ], 'a bad line has its column';
is post('/api/ask', 'hello')->{status},          400, 'a body must be JSON';
is post('/api/ask', q{ } x 3_000_000)->{status}, 413, 'and within the limit';

is_deeply decode_json(post('/api/review', slurp('t/fixtures/salasasa.json'))->{content})->[1]{decisions},
    (mahjong_json(qw(review t/fixtures/salasasa.json)))[1]{decisions}, '/api/review has the decisions of the command';
dies_with(sub { Game::Mahjong::App->psgi(port => 1) }, 'takes no arguments');

my ($pid, undef, $until) = in_background(qw(bin/mahjong serve --port 0));
my ($address, $port) = $until->(qr/stop it/) =~ m{(http://127[.]0[.]0[.]1:(\d+)/)};
ok $address, 'serve listens on this machine alone, and prints its address';
my $client = HTTP::Tiny->new(proxy => undef, http_proxy => undef, keep_alive => 0);
is $client->get($address)->{content}, $page->{content}, 'it serves the same page';
is $client->post("${address}api/ask", { content => encode_json({ verb => 'advise', line => $LINE }) })->{content},
    ask(line => $LINE)->{content}, 'and the same answers';

my $tag = $client->get($address)->{headers}{etag};
for my $case ([ "W/$tag", 304 ], [ '"another"', 200 ]) {
    my ($tags, $status) = @{$case};
    my $served = $client->get($address, { headers => { 'If-None-Match' => $tags } });
    is_deeply [ map { $_->{status} } $served, psgi(PATH_INFO => q{/}, HTTP_IF_NONE_MATCH => $tags) ], [ ($status) x 2 ],
        "under both hosts, a repeated GET gets $status";
}
is $client->post($address)->{headers}{allow}, 'GET, HEAD', 'the server too names the methods of a path';

my $rival = mahjong(qw(serve --port), $port);
like "$rival->{status} $rival->{err}",       qr/\A2 .*$port.*(?:taken|in use)/, 'a port that is taken is named';
like mahjong(qw(serve --port 70000))->{err}, qr/port/,                          'and so is one that cannot exist';

kill INT => $pid;
waitpid $pid, 0;
is $?, 0, 'Ctrl-C ends it';

done_testing;
