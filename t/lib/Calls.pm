package Calls;

# One valid call of every public function and method. The suites for wrong arguments, leaks and threads share it.

use 5.016;
use strict;
use warnings;

use Exporter qw(import);
use Game::Cube::State;
use Game::Mahjong;
use Game::PIN::Identifier;
use TestKit qw(file_with play_out slurp);

our @EXPORT_OK = qw(calls objects);

my $WIN   = '123m 456p 789s 234m 55p';
my $READY = '123m 456p 78s NN pung(999p)';
my $LOG   = slurp('t/fixtures/match.txt');
utf8::decode($LOG);
my $SHEET     = "players,A,B,C,D\ndraw\n";
my $FILE      = file_with($SHEET);
my $DUPLICATE = play_out(Game::Mahjong::Rules->new(seed => 's', table => 'duplicate', prevailing => 'S'), 2);
my %POSITION  = (
    hands             => [ '123456789m 111p RR', '258m 258p 258s ESWN', '369m 369p 369s ESWN', '147m 247p 147s ESWN' ],
    wall              => ['s9'],
    pools             => [ ['dw'], [], [], [] ],
    turn              => 0,
    dealer            => 0,
    drawn             => 'dr',
    claimed_this_turn => 0,
);

sub game      { return Game::Mahjong::Rules->new(position => \%POSITION) }
sub sheet     { return Game::Mahjong::Sheet->new(players  => [qw(A B C D)])->win(qw(A B 8)) }
sub view      { return Game::Mahjong::Search::view_of(game(), 0) }
sub algorithm { return Game::Cube::Algorithm->from_string('R U') }

sub handles {
    ## no critic (RequireBriefOpen)
    my %mode = (in => '<', out => '>');
    return map {
        $_ => do { open my $handle, $mode{$_}, \(my $text = q{}) or return; $handle }
    } qw(in out);
}

# How to make an object of each class, and a reader that shows its value.
my %OBJECT = (
    'Game::Mahjong::Hand' =>
        [ to_notation => sub { Game::Mahjong::Hand->from_notation('1112345m 9999s E pung(EEE)') } ],
    'Game::Mahjong::Meld'     => [ to_hash    => sub { Game::Mahjong::Hand->from_notation('55m')->claim_pung(5, 2) } ],
    'Game::Mahjong::Tally'    => [ fans       => sub { Game::Mahjong::Score::score($WIN, 14, { by => 'self' }) } ],
    'Game::Mahjong::Fan'      => [ key        => sub { Game::Mahjong::Fans::by_n(7) } ],
    'Game::Mahjong::Wall'     => [ peek       => sub { Game::Mahjong::Wall->new(seed => 's') } ],
    'Game::Mahjong::Rules'    => [ to_string  => \&game ],
    'Game::Mahjong::Accepted' => [ error      => sub { game()->apply(0, { kind => 'win' }) } ],
    'Game::Mahjong::Error'    => [ legal      => sub { game()->apply(0, { kind => 'pass' }) } ],
    'Game::Mahjong::Bot'      => [ level      => sub { Game::Mahjong::Bot->new(level => 1, seed => 's') } ],
    'Game::Mahjong::Replay'   => [ next_match => sub { Game::Mahjong::Replay->new(text => $LOG) } ],
    'Game::Mahjong::Match'    => [ report     => sub { Game::Mahjong::Replay->new(text => $LOG)->next_match } ],
    'Game::Mahjong::Terminal' => [ undef, sub { Game::Mahjong::Terminal->new(seed => 's', handles()) } ],
    'Game::Mahjong::Context'  =>
        [ TO_JSON => sub { Game::Mahjong::Context->new(by => 'self', left => '9m pung(EEE)') } ],
    'Game::Mahjong::Sheet'   => [ hands => \&sheet ],
    'Game::Mahjong::Contest' =>
        [ run => sub { Game::Mahjong::Contest->new(players => [1], games => 1, table => 'duplicate') } ],
    'Game::PIN::Identifier' => [ to_s      => sub { Game::PIN::Identifier->parse('+k') } ],
    'Game::Cube::Turn'      => [ to_string => sub { (algorithm()->to_turn_list)[0] } ],
    'Game::Cube::Algorithm' => [ to_string => \&algorithm ],
    'Game::Cube::Error'     => [ message   => sub { Game::Cube::Algorithm->from_string('R Q') } ],
    'Game::Cube::State'     => [ facelets  => sub { Game::Cube::State->solved->apply('R') } ],
);

sub objects { return %OBJECT }

sub made { my ($class) = @_; return $OBJECT{$class}[1]->() }

my %DIALECT = (dialect    => 'native');
my %CONTEXT = (prevailing => 'E', seat => 1, rules => 'wmo', by => 'self');
my %SCORING = (%CONTEXT, last_of_wall => 1, last_tile => 0, replacement => 'flower', flowers => 2, waits => [14]);
my %TABLE = (offer => 's6', from => 'left', left => '9m chow(123s)', across => [2], mine => 'E', turn => 3, wall => 50);
my %MELD  = (kind => 'kong', tiles => [ (5) x 4 ], concealed => 0, claimed_from => 1, claimed_tile => 5, promoted => 1);

# By package: for some names, their arguments after the invocant. A name that starts with `->` is a class method.
# Any other public sub takes no arguments, and the suite for wrong arguments checks that each call here works.
my %ARGUMENTS = (
    Tiles => {
        'code_of suit_of rank_of wind_index dragon_index bonus_index flags_of name_of chinese_name_of glyph_of next_in_suit'
            => sub { 5 },
        'is_suit is_honour is_wind is_dragon is_terminal is_simple is_bonus is_flower is_season is_green is_reversible'
            => sub { 5 },
        id_of     => sub { 'm1' },
        suit_name => sub { 'm' },
    },
    Notation => {
        'parse parse_hand check' => sub { ('123m',  %DIALECT) },
        print                    => sub { (1,       2) },
        print_meld               => sub { ({%MELD}, %DIALECT) },
        convert                  => sub { ('1m',    from => 'native', to => 'codes') },
        print_hand               => sub { ({ concealed => [1], melds => [ {%MELD} ], flowers => [35] }, %DIALECT) },
    },
    Meld =>
        { '->new' => sub { %MELD }, equals => sub { made('Game::Mahjong::Meld') }, to_notation => sub { %DIALECT } },
    Hand => {
        '->new'           => sub { },
        '->from_tiles'    => sub { [ 1, 35 ] },
        '->from_notation' => sub { ('1m', %DIALECT) },
        to_notation       => sub { %DIALECT },
        to_svg            => sub { (win => 1) },
        add_flower        => sub { 35 },
        'add remove count holds_pair holds_pung_of holds_kong_of exposed_pung_of chow_shapes' => sub { 2 },
        'claim_pung claim_kong'                                                               => sub { (1, 2) },
        claim_chow                                                                            => sub { (2, 3, 4, 0) },
        concealed_kong                                                                        => sub { 27 },
        promote_kong                                                                          => sub { 28 },
    },
    Shanten => {
        'shanten forms ukeire' => sub { $READY },
        after_discard          => sub { ($WIN, 1) },
        discards               => sub { ($WIN, seen => [9]) }
    },
    Decompose => { 'is_complete waits' => sub { $READY }, decompose => sub { ($WIN, 14) } },
    Score     => {
        score         => sub { ($WIN,                                     14, {%SCORING}) },
        points        => sub { (Game::Mahjong::Hand->from_notation($WIN), 14, made('Game::Mahjong::Context')) },
        'floor waits' => sub { ($READY,                                   {%CONTEXT}) },
        minimum_met   => sub { made('Game::Mahjong::Tally') },
    },
    Tally  => { has_fan => sub { 'all_chows' } },
    Drill  => { drill   => sub { ('score', seed => 'm', fan => 'all_chows', lang => 'en') } },
    Stats  => { stats   => sub { (game(), 0) } },
    Fans   => { by_key  => sub { 'all_chows' }, by_n => sub { 1 } },
    Result => {
        settle          => sub { (winner => 0, by => 'rob', from => 1, points => 9) },
        'places winner' => sub { [ 1 .. 4 ] },
        needs           => sub { ([ 1 .. 4 ], 0) },
        finished        => sub { 3 }
    },
    Plan => {
        plan     => sub { ($READY,     { %CONTEXT, minimum => 8, seen => [1], targets => 2 }) },
        discards => sub { ("E $READY", {%CONTEXT}) }
    },
    Context => { '->new' => sub { (%SCORING, by => 'rob', last_of_wall => 0, seen => [1], minimum => 8, %TABLE) } },
    Advice  => { 'advise explain' => sub { ($READY, { %CONTEXT, %TABLE, by => 'discard', targets => 1 }) } },
    Ask     => { ask => sub { ('score', $WIN, seat => 'S', last_of_wall => 1, names => 'chinese', glyphs => 1) } },
    App     => { '->psgi'             => sub { } },
    Review  => { 'review review_page' => sub { (game(), 0) } },
    Contest => {
        '->new' => sub {
            (
                players    => [ 1, sub { }, ['cat'] ],
                games      => 1,
                seed       => 's',
                rules      => 'wmo',
                table      => 'duplicate',
                protocol   => 'json',
                time_limit => 1,
                jobs       => 1,
                log        => 'logs',
                progress   => sub { }
            )
        },
    },
    Sheet => {
        '->new'                     => sub { (players => [qw(A B C D)], rules => 'wmo') },
        '&total'                    => sub { (Game::Mahjong::Sheet->new(players => [qw(A B C D)]), 8, -8, 0, 0) },
        '->from_csv ->all_from_csv' => sub { ($SHEET, rules => 'wmo') },
        '->from_file'               => sub { $FILE },
        '->standings'               => sub { (sheet(), sheet()) },
        win                         => sub { ('A',     'self', $WIN) },
        'short_win false_win'       => sub { 'A' },
        penalty                     => sub { ('A', 5) },
    },
    Wall => {
        '->new'      => sub { (seed => 's', hand => 2, tiles => [ 1, 'we' ]) },
        '&order_for' => sub { ('s', 1) },
        deal         => sub { 0 }
    },
    Rules => {
        '->new' => sub { (seed => 's', hand_no => 2, totals => [ 1 .. 4 ], rules => 'wmo', position => {%POSITION}) },
        '->from_json' => sub { game()->to_json },
        apply         => sub { (0,          { kind => 'chow', tile => 1, tiles => [ 1, 2 ] }) },
        events_for    => sub { (0, 0, 'en') },
        text_of       => sub { ({ kind => 'pass' }, 'zh') },
        '&to_botzone' => sub { ($DUPLICATE, 'name') },
        'legal seat_wind next_seat hand_of pool_of line_for' => sub { 0 },
    },
    Error  => { '->throw' => sub { ('bad_move', message => 'no', legal => [ { kind => 'win' } ]) } },
    Bot    => { '->new'   => sub { (level => 1, seed => 's') }, 'choose hint' => sub { (game(), 0) } },
    Search => {
        view_of => sub { (game(), 0) },
        best    => sub {
            ({ %{ view() }, legal => [ { kind => 'discard', tile => 1 } ] }, 4)
        },
    },
    Replay   => { '->new'          => sub { (text => $LOG, name => 'log') } },
    Match    => { 'view_of review' => sub { 1 } },
    Terminal => {
        '->new' => sub { (seed => 's', level => 1, seat => 1, rules => 'wmo', colour => 0, handles()) },
        '->run' => sub { '--version' },
    },
    'Game::PIN::Identifier' => {
        '->new'                                        => sub { qw(K first normal) },
        '->parse ->is_valid ->validate_type with_type' => sub { 'K' },
        '->validate_side with_side'                    => sub { 'first' },
        '->validate_state with_state'                  => sub { 'normal' },
        'same_type same_side same_state equals'        => sub { made('Game::PIN::Identifier') },
    },
    'Game::Cube::Turn' => { '->new' => sub { qw(R halfway clockwise) }, equals => sub { made('Game::Cube::Turn') } },
    'Game::Cube::Algorithm' => {
        '->from_string'                => sub { ('R', lenient => 1) },
        '->from_turn_list'             => sub { algorithm()->to_turn_list },
        '->debug_from_string_error'    => sub { made('Game::Cube::Error') },
        'append reverse_append equals' => \&algorithm,
        same_effect                    => sub { (algorithm(), up_to_auf => 1) },
        mirror                         => sub { 'M' },
        count                          => sub { 'qtm' },
    },
    'Game::Cube::State' => { apply => \&algorithm },
);

# Each call as {name, code, arguments}, where `arguments` makes fresh ones.
sub calls {
    my @calls;
    my %packages = map { (/::/ ? $_ : "Game::Mahjong::$_") => $ARGUMENTS{$_} // {} }
        (grep { !$ARGUMENTS{s/^Game::Mahjong:://r} } keys %OBJECT), keys %ARGUMENTS;
    for my $package (sort keys %packages) {
        my %entry;
        for my $names (keys %{ $packages{$package} }) {
            $entry{s/^\W+//r} = [ /^(\W*)/, $packages{$package}{$names} ] for split q{ }, $names;
        }
        for my $name (grep { !defined prototype "${package}::$_" } TestKit::public_subs($package)) {
            my ($style, $rest) = @{ $entry{$name} // [ q{}, sub { } ] };
            my $invocant = $style eq '->' ? sub { $package } : $style eq q{&}
                || !$OBJECT{$package} ? sub { } : $OBJECT{$package}[1];
            push @calls, {
                name      => "${package}::$name",
                code      => $package->can($name),
                arguments => sub { ($invocant->(), $rest->()) }
            };
        }
    }
    return @calls;
}

1;
