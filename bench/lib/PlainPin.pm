package PlainPin;

# The benchmark's peer: PIN parsing as a plain Perl class would do it, with the notation's regular expression.

use 5.016;
use strict;
use warnings;

use Carp qw(croak);

my %STATE = (q{} => 'normal', q{+} => 'enhanced', q{-} => 'diminished');

## no critic (ProhibitUnusedCapture)
sub parse {
    my ($class,  $text)   = @_;
    my ($prefix, $letter) = $text =~ /\A(?<prefix>[-+])?(?<letter>[a-zA-Z])\z/ or croak "Invalid PIN string: $text";
    my $type = uc $letter;
    return bless { type => $type, side => $letter eq $type ? 'first' : 'second', state => $STATE{ $prefix // q{} } },
        $class;
}

1;
