package Game::Mahjong::Command::Matches;

# Private: the commands about whole games: played, contested, replayed, reviewed and scored.

use 5.016;
use strict;
use warnings;

use Game::Mahjong::Command::Options qw(complain format_of refuse PLAY_OPTIONS);
use Game::Mahjong::Native           qw(die_at_caller);                            # XS finds it here, to die at our caller

our $VERSION = '0.50';

my @OUTPUT = qw(json glyphs colour|color! names=s lang=s);

sub commands {
    my @contest = qw(levels=s player=s@ games=s seed=s rules=s table=s protocol=s time_limit|time-limit=s log=s jobs=i);
    return (
        replay => [ \&_replay, @OUTPUT, qw(file=s@ jobs=i review=s steps match=s rules=s) ],
        review => [ \&_review, @OUTPUT, qw(file=s@ jobs=i seat=s player=s html=s match=s deep quick rules=s) ],
        stats  => [ \&_review, @OUTPUT, qw(file=s@ jobs=i seat=s player=s deep quick rules=s) ],
        sheet  => [ \&_sheet,  @OUTPUT, qw(file=s@ csv bom standings rules=s rank=s) ],
        match  => [ \&_match,  @OUTPUT, @contest ],
        bot    => [ \&_bot,    qw(level=s once) ],
        play   => [ \&_play,   PLAY_OPTIONS ],
    );
}

sub _paths {
    my ($option, @words) = @_;
    my @paths = (@{ $option->{file} // [] }, @words);
    return @paths ? @paths : q{-};
}

sub _records_in {
    my ($folder) = @_;
    require File::Find;
    my @paths;
    my $wanted = sub { push @paths, $_ if -f && Game::Mahjong::Command::Logs::is_record_name($_) };
    File::Find::find({ wanted => $wanted, no_chdir => 1 }, "$folder/");
    refuse("the folder $folder holds no record: no file in it ends in .json, .txt or .zip") if !@paths;
    @paths = sort @paths;
    return @paths;
}

sub _read_logs {
    my ($stream, $option, $paths, @task) = @_;
    require Game::Mahjong::Replay;
    my $logs = Game::Mahjong::Command::Logs->new(
        @task,
        only   => $option->{match},
        rules  => $option->{rules},
        jobs   => $option->{jobs},
        format => format_of($option)
    );
    for my $path (map { -d $_ ? _records_in($_) : $_ } @{$paths}) {
        $logs->open(Game::Mahjong::Replay::_name_of($path));    ## no critic (ProtectPrivateSubs)
        $stream->pump($path, $logs, 'matches');
    }
    $stream->emit($logs->finish);
    refuse('no match has the name that --match gives') if defined $option->{match} && !$logs->has_found;
    return $logs;
}

sub _replay {
    my ($stream, undef, $option, @words) = @_;
    refuse('give --steps or --review, not both') if $option->{steps} && defined $option->{review};
    my @task = (task => $option->{steps} ? 'steps' : 'replay', seat => $option->{review});
    _read_logs($stream, $option, [ _paths($option, @words) ], @task);
    return $stream->finish;
}

# Reviews the players that the options choose, and returns what has read them.
sub read_reviews {
    my ($stream, $option, $paths, @task) = @_;
    my $player = $option->{player};
    refuse('give --seat or --player, not both') if defined $player && defined $option->{seat};
    utf8::decode($player)                       if defined $player;
    refuse('give --deep or --quick, not both')  if $option->{deep} && $option->{quick};
    push @task, seat => $option->{seat}, player => $player, is_quick => $option->{quick} ? 1 : 0;
    my $logs = _read_logs($stream, $option, $paths, @task);
    refuse('no player has the name that --player gives') if defined $player && !$logs->has_reviewed;
    return $logs;
}

sub _review {
    my ($stream, $task, $option, @words) = @_;
    require Game::Mahjong::File;
    my ($path, @logs) = ($option->{html}, _paths($option, @words));
    if (defined $path) {
        Game::Mahjong::File::check_path('--html', $path);
        refuse('--html names the file that is to be reviewed')
            if grep { Game::Mahjong::File::is_same_file($_, $path) } @logs;
        refuse("--html would replace $path, which is not a page; give the page a name such as review.html")
            if !Game::Mahjong::File::may_become_page($path);
    }
    my $logs = read_reviews($stream, $option, \@logs, task => $task, has_page => defined $path);
    my ($page, $left_out) = $logs->page;
    my $status = $stream->finish;
    Game::Mahjong::File::replace_file($path, $page)                             if defined $page;
    complain("$left_out reviews did not fit the page; choose one with --match") if $left_out;
    return $status;
}

sub _sheet {
    my ($stream, undef, $option, @words) = @_;
    require Game::Mahjong::File;
    refuse('give --json or --csv, not both') if $option->{json} && $option->{csv};
    refuse('--bom goes with --csv')          if $option->{bom}  && !$option->{csv};
    my @paths = _paths($option, @words);
    my %is_named;
    refuse("$_ is named twice, and would count twice")
        for grep { $is_named{ Game::Mahjong::File::identity_of($_) }++ } @paths;

    my @options = map { $_ => $option->{$_} } qw(csv bom standings rules);
    my $sheets  = Game::Mahjong::Command::Sheets->new(format_of($option), $option->{rank}, @options);
    for my $path (@paths) {
        my $in    = $stream->open_input($path) // next;
        my $bytes = Game::Mahjong::File::read_up_to($in, Game::Mahjong::Command::Sheets::MOST_BYTES());
        defined $bytes ? $stream->emit($sheets->add($path, $bytes)) : $stream->unreadable($path);
    }
    return $stream->emit($sheets->standings)->finish;
}

# A player is a level, or a command that is split into words as a shell would, but never given to one.
sub _players {
    my ($option) = @_;
    refuse('give --levels or --player, not both') if defined $option->{levels} && $option->{player};
    if (!$option->{player}) {
        my @levels = split /\s*,\s*/, $option->{levels} // '3,2,2,2';
        return @levels == 4 ? @levels : refuse('--levels needs four levels, as in 3,2,2,2');
    }
    require Text::ParseWords;
    return map { /\A\s*(\d+)\s*\z/ ? $1 : [ Text::ParseWords::shellwords($_) ] } @{ $option->{player} };
}

sub _match {
    my ($stream, undef, $option, @words) = @_;
    refuse('match takes options only') if @words;
    require Game::Mahjong::Contest;
    my @terms   = map { $_ => $option->{$_} } qw(games seed rules table protocol time_limit log jobs);
    my $contest = Game::Mahjong::Contest->new(
        players  => [ _players($option) ],
        progress => sub { $stream->progress("$_[0] games") },
        @terms,
    );
    my $report = $contest->_play->report(format_of($option), $option->{player} // []);    ## no critic (ProtectPrivateSubs)
    return $stream->emit({ text => $report })->finish;
}

sub _bot {
    my ($stream, undef, $option, @words) = @_;
    refuse('bot takes options only') if @words;
    return $stream->pump(q{-}, Game::Mahjong::Command::Bot->new(@{$option}{qw(level once)}), 'lines')->finish;
}

sub _play {
    my @arguments = @_;
    require Game::Mahjong::Terminal;
    return Game::Mahjong::Terminal::_command(@arguments);    ## no critic (ProtectPrivateSubs)
}

1;
