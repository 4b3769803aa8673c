#!perl

use 5.016;
use strict;
use warnings;

use lib 't/lib';
use HTTP::Tiny ();
use JSON::PP   qw(decode_json encode_json);
use Test::More;
use TestKit qw(file_with mahjong_json);

plan skip_all => 'install Starman' if !eval { require Plack::Loader; require Plack::Builder; require Starman; 1 };
require Plack::Util;
require Test::TCP;

my $LINE   = '1234m 456p 78s NN pung(999p)';
my $client = HTTP::Tiny->new(proxy => undef, http_proxy => undef, keep_alive => 0, max_redirect => 0);

for my $mount (q{}, '/club/mahjong') {
    my $start = sub {
        my ($port) = @_;
        my $site = Plack::Builder->new;
        $site->mount($mount || q{/}, Plack::Util::load_psgi('./examples/app.psgi'));
        Plack::Loader->load('Starman', listen => ["127.0.0.1:$port"], workers => 2, error_log => file_with(q{}))
            ->run($site->to_app);
    };
    my $server  = Test::TCP->new(code => $start);
    my $address = 'http://127.0.0.1:' . $server->port . $mount;
    my $post    = sub { $client->post("$address/api/ask", { content => shift }) };

    my @files = $client->get("$address/")->{content} =~ /(?:src|href)="([^"#]+)"/g;
    cmp_ok scalar @files, '>', 2, "under '$mount/', the page names its files";
    is_deeply [ grep { !$client->get("$address/$_")->{success} } @files ], [], 'and each is there';

    my $request = encode_json({ verb => 'advise', line => $LINE });
    is_deeply decode_json($post->($request)->{content})->{data}, scalar mahjong_json(advise => $LINE), 'it advises';
    my @chunks = unpack '(a20)*', $request;
    is $post->(sub { shift @chunks })->{status},    200,          'also when the body comes in chunks';
    is $post->(q{ } x 3_000_000)->{status},         413,          'and refuses a body past the limit';
    is $client->get($address)->{headers}{location}, './mahjong/', 'the bare path leads to the page' if $mount;
}

done_testing;
