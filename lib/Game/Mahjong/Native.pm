package Game::Mahjong::Native;

# Private: loads the one shared object, which installs the functions of every module in the distribution.

use 5.016;
use strict;
use warnings;

use DynaLoader ();
use Exporter   qw(import);

our $VERSION   = '0.10';
our @EXPORT_OK = qw(die_at_caller for_the_caller named_options);

# XSLoader would ignore this flag, which lets XS modules loaded later see mj_abi_table.
sub Game::Mahjong::dl_load_flags { return 0x01 }

DynaLoader::bootstrap_inherit('Game::Mahjong', $VERSION);

# Dies with this sentence at the first line outside the distribution, as an XSUB that was called there would.
sub die_at_caller {
    my ($sentence) = @_;
    my $depth = 0;
    $depth++ while caller($depth + 1) && caller($depth) =~ /^(?:Game::(?:Mahjong|Cube|PIN)|Storable)\b/;
    my (undef, $file, $line) = caller $depth;
    die "$sentence at $file line $line.\n";
}

# Runs code of ours that calls XSUBs for a user, so that a death names the user's line, and this package if given.
sub for_the_caller {
    my ($work, $package) = @_;
    my ($result, $death);
    {
        local $@ = undef;
        return $result if eval { $result = $work->(); 1 };
        $death = $@;
    }
    my ($own, $sentence) = ref $death ? () : $death =~ /\A(Game::[\w:]+): (.*) at .+ line \d+/s;
    return defined $own ? die_at_caller(($package // $own) . ": $sentence") : die $death;    ## no critic (RequireCarping)
}

# Checks the named options of a method written in Perl. With no list of known names, any name will do.
sub named_options {
    my ($package, $known, @pairs) = @_;
    my @names = @pairs[ grep { $_ % 2 == 0 } 0 .. $#pairs ];
    die_at_caller("$package: the options must come as pairs of a name and a value")
        if @pairs % 2 || grep { !defined || ref } @names;
    my %is_known = map { $_ => 1 } @{ $known // \@names };
    for my $name (grep { !$is_known{$_} } @names) {
        my $shown = substr($name, 0, 60) =~ s/([[:cntrl:]])/sprintf '\\x{%x}', ord $1/ger;
        die_at_caller("$package: unknown key '$shown' in the options (use " . join(', ', @{$known}) . ')');
    }
    return @pairs;
}

1;
