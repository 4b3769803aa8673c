package Game::Mahjong::File;

# Private: the reading and replacing of whole files.

use 5.016;
use strict;
use warnings;

use Cwd                   qw(realpath);
use Errno                 qw(EACCES EEXIST EINTR);
use Exporter              qw(import);
use Fcntl                 qw(LOCK_EX LOCK_NB SEEK_SET S_IMODE);
use File::Basename        qw(dirname);
use Game::Mahjong::Native qw(die_at_caller printable);
use List::Util            qw(max);

our $VERSION   = '0.50';
our @EXPORT_OK = qw(cannot check_path is_same_file may_become_page read_up_to replace_file);

# Dies of the latest system error. A path is shown as the UTF-8 that it probably is.
sub cannot {
    my ($verb, $path, $reason) = @_;
    $reason //= "$!";
    utf8::decode(my $shown = length $path > 200 ? '...' . substr $path, -200 : $path);
    utf8::upgrade($shown);
    return die_at_caller("cannot $verb " . printable($shown) . ": $reason");
}

# Returns a path as a plain string, with its bytes as they were.
sub check_path {
    my ($what, $path) = @_;
    require overload;
    my $is_text = defined $path && ref \$path ne 'GLOB' && (!ref $path || overload::Method($path, q{""}));
    die_at_caller("$what must be the name of a file") if !$is_text || ($path = "$path") !~ /\A[^\0]*[^\0\n]\z/;
    return $path;
}

# Text that is equal for two paths or handles of one file.
sub identity_of {
    my ($file) = @_;
    no warnings qw(newline);    ## no critic (ProhibitNoWarnings)
    my ($device, $inode) = stat $file;
    return defined $inode ? "$device:$inode" : "no file:$file";
}

sub is_same_file {
    my ($one, $other) = @_;
    return identity_of($one) eq identity_of($other);
}

# The bytes of a handle, stopping just past a limit, so that the reader can refuse them. Undef on an error.
sub read_up_to {
    my ($handle, $limit) = @_;
    my $count = read $handle, my $bytes, $limit + 1;
    return defined $count ? $bytes : undef;
}

# Whether a page may take this path without destroying anything but an earlier page.
sub may_become_page {
    my ($path) = @_;
    return 1 if !-f $path || -z _;
    open my $in, '<:raw', $path or cannot('read', $path);
    my $start = read_up_to($in, 4096) // cannot('read', $path);
    close $in;
    return $start =~ /\A(?:\xEF\xBB\xBF)?(?:\s|<!--.*?-->)*+(?:<!doctype\s+html|<html[\s>])/is;
}

sub _write_draft {
    my ($folder, $bytes, $mode) = @_;
    require File::Temp;
    local ($@, $SIG{__DIE__}) = (undef, undef);
    my $draft    = eval { File::Temp->new(DIR => $folder, TEMPLATE => '.mahjong-XXXXXX', EXLOCK => 0) } or return;
    my $is_whole = binmode($draft) && print({$draft} $bytes) && $draft->flush;
    chmod $mode, $draft->filename;
    flock $draft, LOCK_EX | LOCK_NB;
    return $draft if $is_whole;
    my $reason = $!;
    close $draft;
    undef $draft;
    $! = $reason;    ## no critic (RequireLocalizedPunctuationVars)
    return;
}

# Returns how many of the bytes were written.
sub _write_at {
    my ($out, $offset, $bytes) = @_;
    my $written = 0;
    return 0 if defined $offset && !sysseek $out, $offset, SEEK_SET;
    while ($written < length $bytes) {
        $written += syswrite($out, $bytes, length $bytes, $written) // ($! == EINTR ? 0 : last);
    }
    return $written;
}

sub _write_to_device {
    my ($path, $bytes) = @_;
    open my $out, '>:raw', $path or cannot('write', $path);
    cannot('write', $path) if _write_at($out, undef, $bytes) < length $bytes;
    close $out;
    return;
}

# A file with several names would not survive a rename. So it first grows by spaces, which leave what it holds
# whole, and is overwritten only once it has the room. If that fails, the old bytes go back.
sub _overwrite {
    my ($path, $bytes) = @_;
    open my $file, '+<:raw', $path or cannot('write', $path);    ## no critic (RequireBriefOpen)
    my $old    = read_up_to($file, -s $file) // cannot('read', $path);
    my $size   = max(length $old, length $bytes);
    my $growth = q{ } x ($size - length $old);

    my $has_room = _write_at($file, length $old, $growth) == length $growth;
    my $written  = $has_room ? _write_at($file, 0, pack "A$size", $bytes) : 0;
    return if $written == $size && truncate $file, length $bytes;

    my $reason = "$!";
    _write_at($file, 0, substr $old, 0, $written);
    truncate $file, length $old;
    return cannot('write', $path, $reason);
}

# Writes beside a file and renames, so that it is whole at every moment. It follows links, and keeps the mode.
# Returns a locked handle of the new file, or nothing if the old one had to stay. `must_be_new` refuses an old one.
sub replace_file {
    my ($path, $bytes, $must_be_new) = @_;
    require IO::Handle;
    my (undef, undef, $mode, $names, @owners) = (stat $path)[ 0 .. 5 ];
    cannot('write', $path, do { local $! = EACCES; "$!" }) if defined $mode && !($mode & oct 222 && -w $path);
    if (defined $mode && !$must_be_new) {
        return _write_to_device($path, $bytes) if !-f $path;
        return _overwrite($path, $bytes)       if $names > 1;
    }

    my $target = realpath($path)                                                             // cannot('write', $path);
    my $draft  = _write_draft(dirname($target), $bytes, S_IMODE($mode // oct(666) & ~umask)) // cannot('write', $path);
    chown @owners, $draft->filename if @owners;
    if ($must_be_new && !link $draft->filename, $target) {
        cannot('write', $path, 'another game has just begun in it') if $! == EEXIST;
        $must_be_new = 0;    # This file system has no links.
    }
    ($must_be_new ? unlink($draft->filename) : rename($draft->filename, $target)) or cannot('write', $path);
    $draft->unlink_on_destroy(0);
    return $draft;
}

1;
