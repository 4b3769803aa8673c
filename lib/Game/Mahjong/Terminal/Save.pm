package Game::Mahjong::Terminal::Save;

# Private: the file of --save, which one game holds at a time. It also keeps the player's seat and the bots' level.

use 5.016;
use strict;
use warnings;

use Errno                 qw(EWOULDBLOCK);
use Fcntl                 qw(LOCK_EX LOCK_NB);
use Game::Mahjong::File   qw(cannot check_path is_same_file read_up_to replace_file);
use Game::Mahjong::Native qw(die_at_caller);                                            # XS finds it here, to die at our caller
use Game::Mahjong::Rules  ();

our $VERSION = '0.50';

# Enough for the reader to see that a file is past its limit.
my $MOST_BYTES = 17 * 1024 * 1024;

sub new {
    my ($class, $path) = @_;
    return bless { path => check_path('save', $path) }, $class;
}

sub path {
    my ($self) = @_;
    return $self->{path};
}

# Locks the file, and returns its bytes; undef if there is none. Each store renames a new file, already locked, into
# its place, so a lock counts only if it is on the file that has the name now.
sub _claim {
    my ($self) = @_;
    my $path = $self->{path};
    while (-e $path) {
        cannot('save to', $path, 'it is not a plain file') if !-f _;
        open my $in, '<:raw', $path or cannot('read', $path);    ## no critic (RequireBriefOpen)
        cannot('save to', $path, 'another game is using it') if !flock($in, LOCK_EX | LOCK_NB) && $! == EWOULDBLOCK;
        next                                                 if !is_same_file($in, $path);
        $self->{lock} = $in;
        return read_up_to($in, $MOST_BYTES) // cannot('read', $path);
    }
    return;
}

# Returns the game and who played it, or nothing if there is no such file.
sub load {
    my ($self) = @_;
    $self->{bytes} = $self->_claim // return;
    $self->release;
    return _decode($self->{bytes});
}

sub store {
    my ($self, $json) = @_;
    if (!$self->{lock}) {
        my $found = $self->_claim;
        cannot('save to', $self->{path}, 'another game has changed it')
            if defined $found && $found ne ($self->{bytes} // q{});
    }
    my $bytes = "$json\n";
    $self->{lock}  = replace_file($self->{path}, $bytes, !$self->{lock}) // $self->{lock};
    $self->{bytes} = $bytes;
    return;
}

sub release {
    my ($self) = @_;
    delete $self->{lock};
    return;
}

1;
