package Game::Mahjong::Install::Files;

use 5.016;
use strict;
use warnings;

use File::Basename qw(dirname);
use File::Spec     ();

our $VERSION = '0.50';

my $FOLDER = File::Spec->rel2abs(dirname(__FILE__));

sub deps { return }

sub Inline {
    return { INC => $FOLDER =~ /\s/ ? qq{-I"$FOLDER"} : "-I$FOLDER", LIBS => q{}, TYPEMAPS => [] };
}

1;

__END__

=head1 NAME

Game::Mahjong::Install::Files - where another XS module finds mahjong_abi.h

=head1 DESCRIPTION

C<< ExtUtils::Depends->new('Other', 'Game::Mahjong') >> loads this module. See L<Game::Mahjong::Tiles/THE C ABI>.

=head2 Inline

    use Game::Mahjong::Install::Files;
    my $flags = Game::Mahjong::Install::Files->Inline('C')->{INC};

Returns a hash reference whose C<INC> is the compiler flag for the header's folder.

=head2 deps

Returns the other XS modules that the header needs: none.

=cut
