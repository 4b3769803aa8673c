package Game::Mahjong::App;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Native qw(die_at_caller);
use List::Util            qw(min);

our $VERSION = '0.50';

sub psgi {
    my ($class, @others) = @_;
    die_at_caller('psgi is a class method, and takes no arguments') if ref $class || !length $class || @others;
    return \&_answer;
}

sub _answer {
    my ($environment) = @_;
    my ($method, $mount, $path, $query, $tags) =
        map { $_ // q{} } @{$environment}{qw(REQUEST_METHOD SCRIPT_NAME PATH_INFO QUERY_STRING HTTP_IF_NONE_MATCH)};
    return _with_final_slash($mount, $query) if $path eq q{} && $mount =~ m{[^/]\z};

    my ($status, $headers, $body) =
        _respond($method, $path =~ s{\A/?}{/}r, $method eq 'POST' ? _body($environment) : q{}, $tags);
    push @{$headers}, 'Content-Length' => length $body if $status != 304;
    return [ $status, $headers, [ $method eq 'HEAD' ? () : $body ] ];
}

# The page names its files relative to itself, so under a path its address must end in a slash.
sub _with_final_slash {
    my ($mount, $query) = @_;
    my $last_part = $mount =~ s{.*/}{}sr =~ s/([^\w.~-])/sprintf '%%%02X', ord $1/gaer;
    my $asked     = $query =~ s/([^!-~])/sprintf '%%%02X', ord $1/ger =~ s/\A(?=.)/?/r;
    return [ 301, [ Location => "./$last_part/$asked", 'Content-Length' => 0 ], [] ];
}

# One byte past the limit is enough for a refusal.
sub _body {
    my ($environment) = @_;
    my ($input, $body) = ($environment->{'psgi.input'}, q{});
    my ($stated) = ($environment->{CONTENT_LENGTH} // q{}) =~ /\A([0-9]+)\z/;

    # Under CGI the input is the web server's own connection, which never ends, and no length means no body.
    $stated //= 0 if $environment->{GATEWAY_INTERFACE};
    my $wanted = min(_most_bytes() + 1, $stated // ());
    while ($input && length $body < $wanted) {
        $input->read($body, $wanted - length $body, length $body) or last;
    }
    return $body;
}

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::App - the browser app, for any PSGI server

=head1 SYNOPSIS

    use Game::Mahjong::App;

    my $app = Game::Mahjong::App->psgi;
    $app->({ REQUEST_METHOD => 'GET', PATH_INFO => '/' })->[0];    # => 200

=head1 DESCRIPTION

The app lets a player take lessons, tap in a hand for advice or a score, play against bots, review a game and keep a
score sheet.
The quickest way to start it is C<mahjong serve>. This module is for putting the same app on a Perl web site.

The app keeps nothing on the server, and reads and writes no file. A player's game and sheet stay in their browser.

=head1 METHODS

=head2 psgi

=for comment Not code.

    # app.psgi
    use Plack::Builder;
    builder { mount '/mahjong' => Game::Mahjong::App->psgi };

Returns a PSGI application. It needs no other module, and works under any path.

=head1 ROUTES

Programs may rely on two routes. The others are private to the page.

C<POST /api/ask> takes JSON such as C<{"verb": "advise", "line": "1234m 456p 78s NN pung(999p)", "lang": "en"}>, and
answers with what L<Game::Mahjong::Ask> returns. A bad line gets status 422.

C<POST /api/review> takes a saved game or a record, and answers with a list of what C<mahjong review --json> prints.

A body that is not JSON gets status 400, a request past a limit 413, and an unknown path 404. F<docs/app.md> in the
distribution lists the limits.

=cut
