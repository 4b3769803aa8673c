package Game::Mahjong::Replay;

use 5.016;
use strict;
use warnings;

use Errno                           ();
use Game::Mahjong::Match            ();
use Game::Mahjong::Native           qw(die_at_caller named_options);
use Game::Mahjong::Replay::Splitter ();
use Scalar::Util                    qw(blessed openhandle reftype);

our $VERSION = '0.50';

my $PIECE_BYTES = 16_384;

# A file's name without its folder and its ending, as characters.
sub _name_of {
    my ($path) = @_;
    utf8::decode(my $name = $path =~ s{.*[/\\]|[.]json\z}{}gisr);
    return $name;
}

sub new {
    my ($class, @options) = @_;
    my %option = named_options([qw(file handle text name)], @options);
    die_at_caller('new is a class method')             if ref $class || !length $class;
    die_at_caller('give one of file, handle and text') if 1 != grep { defined } @option{qw(file handle text)};
    my $self = bless { matches => [], offset => 0 }, $class;
    if (defined $option{text}) {
        utf8::encode($self->{bytes} = _text($option{text}));
    }
    elsif (defined $option{file}) {
        require Game::Mahjong::File;
        my $path = Game::Mahjong::File::check_path('file', $option{file});
        $option{name} //= _name_of($path);
        open $self->{handle}, '<:raw', $path or die_at_caller("cannot read the file: $!");    ## no critic (RequireBriefOpen)
    }
    else {
        $self->{handle} = openhandle($option{handle}) // die_at_caller('handle must be an open file handle');
    }
    $self->{splitter} = Game::Mahjong::Replay::Splitter->new($option{name} // q{-});
    return $self;
}

# A pipe may stay open after a match, so it is read no further than to where one could end.
sub _read_from_pipe {
    my ($handle) = @_;
    my ($piece, $count) = (q{});
    while (length $piece < $PIECE_BYTES && substr($piece, -1) !~ /[\n\r\]}]/) {
        $count = read $handle, $piece, 1, length $piece;
        last if !$count && (defined $count || $! != Errno::EINTR);
    }
    return defined $count ? $piece : undef;
}

sub _next_piece {
    my ($self) = @_;
    my ($handle, $piece) = ($self->{handle});
    if (!$handle) {
        $piece = substr $self->{bytes}, $self->{offset}, $PIECE_BYTES;
        $self->{offset} += length $piece;
        return $piece;
    }
    $self->{can_block} //= tied *{$handle} || (fileno $handle // -1) >= 0 && !-f $handle ? 1 : 0;
    my $is_read = $self->{can_block} ? defined($piece = _read_from_pipe($handle)) : defined read $handle, $piece,
        $PIECE_BYTES;
    die_at_caller("cannot read the log: $!") if !$is_read;
    utf8::encode($piece)                     if utf8::is_utf8($piece);
    return $piece;
}

sub next_match {
    my ($self) = @_;
    die_at_caller('the object must be one that its class made')
        if !blessed $self || reftype $self ne 'HASH' || ref $self->{matches} ne 'ARRAY';
    while (!@{ $self->{matches} } && ($self->{handle} || defined $self->{bytes})) {
        my $piece = $self->_next_piece;
        push @{ $self->{matches} }, $self->{splitter}->feed($piece);
        delete @{$self}{qw(handle bytes)} if !length $piece;
    }
    return shift @{ $self->{matches} };
}

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Replay - reads recorded games, and checks them against the rules

=head1 SYNOPSIS

    use Game::Mahjong::Replay;

    my $log = join "\n", 'Match demo', 'Wind 0',
        'Player 0 Deal W1 W2 W3 W4 W5 W6 W7 W8 W9 B1 B1 B1 J1',
        'Player 1 Deal W2 W5 W8 B2 B5 B8 T2 T5 T8 F1 F2 F3 F4',
        'Player 2 Deal W3 W6 W9 B3 B6 B9 T3 T6 T9 F1 F2 F3 F4',
        'Player 3 Deal W1 W4 W7 B2 B4 B7 T1 T4 T7 F1 F2 F3 F4',
        'Player 0 Draw J1', 'Player 0 Hu J1', 'Fan 23 清龙*1+不求人*1+幺九刻*1+缺一门*1+单钓将*1',
        'Score 93 -31 -31 -31';
    my $replay = Game::Mahjong::Replay->new(text => $log);
    $replay->next_match->report->{points};    # => 23

=head1 DESCRIPTION

This module reads a file of recorded games, and plays each one through the same referee as L<Game::Mahjong::Rules>. It
reads records from the online sites tziakcha and salasasa, logs from the bot contest site Botzone, and our own saved
games, and a ZIP of such files. It tells them apart by their content. Both sites score as the C<botzone> rules do.

It streams, so a file may be of any size; one match may be 16 MiB. From a pipe, a match is returned as soon as its last
line has come. In a record from tziakcha or salasasa, each hand is one match.

A Botzone match is one hand under the C<botzone> rules, with a wall of 21 tiles for each seat. Matches with flowers
are not read. A match that ends in a forfeit is not C<ok>, but has its scores and its moves up to there. As on
Botzone, a claim that lost is not examined.

=head1 METHODS

=head2 new

Takes one of C<file> (a path), C<handle> (read as bytes) or C<text> (characters). A JSON log does not name its
match, so it gets C<name>, by default the file's. Dies if the file cannot be read.

=head2 next_match

    $replay->next_match;    # => undef

Returns the next L<Game::Mahjong::Match>, or undef at the end. A damaged match is returned too, with its problem.

=cut
