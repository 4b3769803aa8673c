package Game::Mahjong::Native;

# Private: loads the one shared object, which installs the functions of every module in the distribution.

use 5.016;
use strict;
use warnings;

use DynaLoader ();
use Exporter   qw(import);

our $VERSION   = '0.50';
our @EXPORT_OK = qw(die_at_caller named_options printable);

# While this is true, a death is for a person at a shell, and has no package or line.
our $FOR_PERSON = 0;

# XSLoader would ignore this flag, which lets XS modules loaded later see mj_abi_table.
sub Game::Mahjong::dl_load_flags { return 0x01 }

DynaLoader::bootstrap_inherit('Game::Mahjong', $VERSION);

# Dies as an XSUB would that was called at the first line outside the distribution, in the name of the module called
# there. In a package that imports this, the XSUBs die through it too.
sub die_at_caller {
    my ($cause) = @_;
    die "$cause\n" if $FOR_PERSON;
    my ($depth, $package) = (0, scalar caller);
    while (caller($depth + 1) && caller($depth) =~ /^(?:Game::(?:Mahjong|Cube|PIN)|Storable)\b/) {
        my $caller = caller $depth++;
        $package = $caller if $caller ne 'Storable';
    }
    my (undef, $file, $line) = caller $depth;
    die "$package: $cause at $file line $line.\n";
}

# Text, or its UTF-8, as a terminal shows and does not obey it.
sub printable {
    my ($text) = @_;
    my $control = utf8::is_utf8($text) ? qr/[[:cntrl:]]/ : qr/[\x00-\x1f\x7f]|\xc2[\x80-\x9f]/;
    return $text =~ s/($control)/sprintf '\\x{%x}', ord substr $1, -1/ger;
}

# Checks the named options of a method written in Perl. With no list of known names, any name will do.
sub named_options {
    my ($known, @pairs) = @_;
    my @names = @pairs[ grep { $_ % 2 == 0 } 0 .. $#pairs ];
    die_at_caller('the options must come as pairs of a name and a value')
        if @pairs % 2 || grep { !defined || ref } @names;
    my %is_known = map { $_ => 1 } @{ $known // \@names };
    for my $name (grep { !$is_known{$_} } @names) {
        utf8::upgrade(my $shown = substr $name, 0, 60);
        die_at_caller(sprintf q{unknown key '%s' in the options (use %s)}, printable($shown), join ', ', @{$known});
    }
    return @pairs;
}

1;
