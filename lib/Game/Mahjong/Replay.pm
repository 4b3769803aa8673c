package Game::Mahjong::Replay;

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Match  ();
use Game::Mahjong::Native qw(die_at_caller for_the_caller named_options);
use Game::Mahjong::Object ();
use Scalar::Util          qw(blessed openhandle reftype);

our $VERSION = '0.10';

@Game::Mahjong::Replay::Splitter::ISA = ('Game::Mahjong::Object');    ## no critic (ProhibitPackageVars)

my $PIECE_BYTES = 16_384;

sub _refuse {
    my ($sentence) = @_;
    return die_at_caller(__PACKAGE__ . ": $sentence");
}

# A file's name without its folder and its ending, as characters.
sub _name_of {
    my ($path) = @_;
    utf8::decode(my $name = $path =~ s{.*[/\\]|[.]json\z}{}gisr);
    return $name;
}

sub new {
    my ($class, @options) = @_;
    my %option = named_options(__PACKAGE__, [qw(file handle text name)], @options);
    _refuse('new is a class method')             if ref $class || !length $class;
    _refuse('give one of file, handle and text') if 1 != grep { defined } @option{qw(file handle text)};
    my $self = bless { matches => [], offset => 0 }, $class;
    if (defined $option{text}) {
        $self->{bytes} = for_the_caller(sub { _text($option{text}) });
        utf8::encode($self->{bytes});
    }
    elsif (defined $option{file}) {
        my $path = for_the_caller(sub { _text($option{file}) });
        $option{name} //= _name_of($path);
        _refuse('cannot read the file: its name has a NUL') if $path =~ /\0/;
        no warnings qw(newline);                                                        ## no critic (ProhibitNoWarnings)
        open $self->{handle}, '<:raw', $path or _refuse("cannot read the file: $!");    ## no critic (RequireBriefOpen)
    }
    else {
        $self->{handle} = openhandle($option{handle}) // _refuse('handle must be an open file handle');
    }
    $self->{splitter} =
        for_the_caller(sub { Game::Mahjong::Replay::Splitter->new($option{name} // q{-}) }, __PACKAGE__);
    return $self;
}

sub _next_piece {
    my ($self) = @_;
    if (!$self->{handle}) {
        my $piece = substr $self->{bytes}, $self->{offset}, $PIECE_BYTES;
        $self->{offset} += length $piece;
        return $piece;
    }
    defined read $self->{handle}, my $piece, $PIECE_BYTES or _refuse("cannot read the log: $!");
    utf8::encode($piece) if utf8::is_utf8($piece);
    return $piece;
}

sub next_match {
    my ($self) = @_;
    _refuse('the object must be one that its class made')
        if !blessed $self || reftype $self ne 'HASH' || ref $self->{matches} ne 'ARRAY';
    while (!@{ $self->{matches} } && $self->{splitter}) {
        my $piece = $self->_next_piece;
        push @{ $self->{matches} }, $self->{splitter}->feed($piece);
        delete @{$self}{qw(splitter handle bytes)} if !length $piece;
    }
    return shift @{ $self->{matches} };
}

1;

__END__

=encoding UTF-8

=head1 NAME

Game::Mahjong::Replay - reads Botzone's match logs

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

Reads the text format of the public Botzone data set, or one match in the site's JSON, and plays each match through
the same engine as L<Game::Mahjong::Rules>. It streams, so a file may be of any size; one match may be 16 MiB.

A match is one hand under the C<botzone> rules, with no bonus tiles, and with a wall of 21 tiles for each seat.

=head1 METHODS

=head2 new

Takes one of C<file> (a path), C<handle> (read as bytes) or C<text> (characters). A JSON log does not name its
match, so it gets C<name>, by default the file's. Dies if the file cannot be read.

=head2 next_match

    $replay->next_match;    # => undef

Returns the next L<Game::Mahjong::Match>, or undef at the end. A damaged match is returned too, with its problem.

=cut
