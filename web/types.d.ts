// Generated from rust/app by `make headers`. Do not edit.

type Tile = string;
type Action = { "do": "start", seed: string, level: number, hands: number, minimum: number, } | { "do": "continue", seed: string, line: string, level: number, } | { "do": "practise", seed: string, fan: string, } | { "do": "look" } | { "do": "undo" } | { "do": "move", choice: { kind: string }, };
type Call = { choice: { kind: string }, words: Message, };
type Card = { score: ScoreView | null, advice: Counsel | null, };
type Chapter = { name: string | null, who: string, seat: number, agreement: number | null, lost_a_hand: number, summary: Message, causes: Message, problems: Array<Message>, numbers_hands: boolean, steps: Array<Step>, costliest: Array<number>, drills: Array<string>, first_return: Return, };
type CheckQuestion = { files: Array<RecordFile>, checks: string, keys: Array<string>, };
type Checked = { checks: string, left: number, };
type Closing = { title: Message, points: number | null, fans: Array<Counted>, payment: Message | null, scene: Scene, changes: [number, number, number, number], };
type Complaint = { message: Message, about: string | null, };
type Counsel = { best: { kind: string } | null, advised: Tile | null, warnings: Array<Message>, headline: Message, reason: Message, routes: Array<RouteView>, dangers: Array<[Tile, number]>, options: Array<OptionRow>, asked: number | null, useful: Array<Tile>, waits: Array<WaitView>, };
type Counted = { words: Message, total: number, sets: Array<Array<Tile>>, };
type CsvQuestion = { text: string, };
type DecisionView = { moment: Message, scene: Scene, hindsight: [Array<Tile>, Array<Tile>, Array<Tile>] | null, line: string, grade: "best" | "close" | "slip" | "mistake" | "blunder", unchecked: string | null, badge: Message, verdict: Message, warnings: Array<Message>, reason: [Message, Message], routes: Array<RouteView>, thrown: Tile | null, advised: Tile | null, win: number, lost: number, options: Array<OptionRow>, made: number, };
type Draft = { items: Array<Item>, winning: Tile | null, settings: { [key in string]?: string }, };
type DraftQuestion = { draft: Draft, };
type DraftView = { line: string, missing: number, is_full: boolean, is_complete: boolean, last: Tile | null, winning: Tile | null, spent: Array<Tile>, };
type DrillQuestion = { kind: string, fan: string | null, run: Run, shared: string | null, };
type DrillView = { kind: "score" | "waits" | "route" | "throw" | "call" | "safe", name: string, grade: number, line: string, scene: Scene | null, hand: LoneHand | null, question: Message, choices: Array<Message>, accepted: Array<Array<number>>, takes_all: boolean, why: Message, why_not: Array<Message | null>, routes: Array<RouteView>, };
type Drilled = { drill: DrillView, shared: string, if_right: Run, if_wrong: Run, };
type Entry = { "kind": "win", player: number, from: number | null, points: number, flowers: number, } | { "kind": "draw" } | { "kind": "short", player: number, } | { "kind": "false", player: number, } | { "kind": "penalty", player: number, points: number, } | { "kind": "total", totals: [number, number, number, number], } | { "kind": "result", totals: [number, number, number, number], } | { "kind": "deduct", player: number, hundredths: number, } | { "kind": "end" };
type Evening = { games: Array<Tallied>, standings: Array<LeagueRow>, in_play: Array<number>, };
type FanQuestion = { key: string, };
type FanSearch = { word: string, };
type FanView = { key: string, points: number, meaning: string, example: Array<Array<Tile>>, core: Array<Tile>, has_drills: boolean, share: number, goes_with: Array<string>, excludes: Array<string>, };
type FileQuestion = { file: RecordFile, };
type Form = { answered: number, of_run: number, right: number, has_result: boolean, rating: number, };
type GameView = { happenings: Array<Happening>, scene: Scene, short: Message | null, turn: Turn | null, closing: Closing | null, result: Array<Placing> | null, can_undo: boolean, hands_before: number, level: number, };
type Happening = { words: Message, actor: number, cry: Message | null, scene: Scene, };
type HintQuestion = { game: string, effort: "quick" | "deep", };
type Item = { area: "hand" | "offer" | "left" | "across" | "right" | "mine" | "seen", shape: "tile" | "chow" | "pung" | "kong" | "ckong" | "claimed" | "face_down", tile: Tile, };
type Kept = { players: [string, string, string, string], entries: Array<Entry>, };
type LeagueRow = { place: number, player: string, games: number, table_points: number, score: number, };
type LessonQuestion = { key: string, };
type LessonView = { key: string, title: string, fan: string | null, drills: Array<Practice>, };
type LineQuestion = { line: string, defaults: { [key in string]?: string }, };
type LoneHand = { melds: Array<MeldView>, concealed: Array<Tile>, winning: Tile | null, };
type MeldView = { tiles: Array<Tile>, is_concealed?: boolean, turned?: number, };
type Message = Array<Span>;
type MetAgain = { drill: DrillView | null, if_right: Return | null, if_wrong: Return, };
type MistakeQuestion = { line: string, met: number, streak: number, is_due: boolean, };
type NeedRow = { player: number, rival: number, from_them: number, from_others: number, self_drawn: number, };
type Offer = { tile: Tile, words: Message, };
type OptionRow = { words: Message, win: number, value: number, margin?: number, danger: number | null, cost: number | null, leaves: Message, left: number, aim: Message, };
type Place = { side: string, name: string | null, wind: string, total: number, tiles?: Array<Tile>, held: number, drawn?: Tile, melds: Array<MeldView>, flowers: Array<Tile>, discards: Array<Tile>, claimed: Array<number>, };
type Placing = { who: string, place: number, total: number, table_points: number | null, is_own: boolean, };
type PlayQuestion = { game: string, hands_seen: number, action: Action, };
type Played = { game: string, view: GameView, taken_back: { kind: string } | null, undone: Message | null, };
type Practice = { name: string, kind: "score" | "waits" | "route" | "throw" | "call" | "safe", fan: string | null, };
type ProgressQuestion = { files: Array<RecordFile>, is_own: boolean, checks: string, so_far: string | null, player: string | null, };
type ProgressView = { heading: Message, results: Message, fans: Array<[Message, number, number]>, themes: Array<[Message, number]>, verdict: Message, examples: Array<[Message, string]>, drill: "score" | "waits" | "route" | "throw" | "call" | "safe" | null, trend: Array<number>, };
type Progressed = { players: Array<string>, shown: [string, ProgressView] | null, so_far: string, unchecked: Array<string>, };
type RecordFile = { name: string, text: string, };
type RemarkQuestion = { game: string, hands_seen: number, taken_back: { kind: string } | null, };
type Reply = { tile: Tile | null, call: [string, Message] | null, slip: Message | null, scene: Scene | null, closing: Closing | null, };
type Return = { streak: number, hours: number | null, };
type ReviewQuestion = { files: Array<RecordFile>, checks: string, seat?: number, };
type Reviews = { lang: "en" | "zh", reviews: Array<Chapter>, omissions: Array<Message>, left_out: number, };
type RouteTile = { "held": Tile } | { "missing": Tile };
type RouteView = { name: Message, share: number, way: Message, core: Array<RouteTile>, rest: Array<RouteTile>, };
type Run = { seed: string, steps: number, record?: Form, };
type Scene = { hand_no: number | null, last_hand: number, round: string, wall: number, places: [Place, Place, Place, Place], offer: Offer | null, mover: number, has_thrown: boolean, has_won: boolean, };
type ScoreView = { can_win: boolean, points: number, flowers: number, verdict: Message, circumstances: Message, fans: Array<Counted>, dropped: Array<Message>, outcome: Array<Message>, };
type Seating = { hand: number, prevailing: string, winds: [string, string, string, string], change: Message | null, };
type SentQuestion = { line: string, };
type SheetAnswer = { evening: Evening, csv: string, };
type SheetQuestion = { games: Array<Kept>, };
type SheetRow = { seating: Seating | null, words: Message, changes: [number, number, number, number], doubt: Message | null, };
type Span = string | Array<Tile> | { fan: string, };
type Stand = { words: Message, waits: Array<WaitView>, };
type Step = { "kind": "decision", hand_no: number, decision: DecisionView, } | { "kind": "close", hand_no: number, closing: Closing, } | { "kind": "result", hand_no: number, placings: Array<Placing>, };
type StepView = { scene: Scene, words: Message, taps: Array<Tile> | null, replies: Array<Reply>, then: Message | null, };
type Syllabus = { lessons: Array<LessonView>, drills: Array<Practice>, };
type SyllabusQuestion = Record<string, never>;
type Tallied = { rows: Array<SheetRow>, totals: [number, number, number, number], places: [number, number, number, number], table_points: [number, number, number, number], seating: Seating | null, needs: Array<NeedRow>, };
type Throw = { tile: Tile, choice: { kind: string }, distance: number | null, leaves: Stand, };
type TileWords = { code: Tile, name: string, index: string | null, chow: Array<Tile>, };
type Turn = { throws: Array<Throw>, calls: Array<Call>, stand: Stand, };
type Vocabulary = { lang: "en" | "zh", labels: { [key in string]?: string }, tiles: Array<TileWords>, fans: { [key in string]?: string }, };
type WaitView = { tile: Tile, left: number, discard: Worth, drawn: Worth | null, fan: string | null, };
type Worth = { points: number, short: number, };
type ZipQuestion = { base64: string, };

interface Routes {
  line: { question: LineQuestion; answer: Draft };
  draft: { question: DraftQuestion; answer: DraftView };
  card: { question: DraftQuestion; answer: Card };
  fan: { question: FanQuestion; answer: FanView };
  play: { question: PlayQuestion; answer: Played };
  hint: { question: HintQuestion; answer: Counsel | null };
  remark: { question: RemarkQuestion; answer: Message | null };
  review: { question: ReviewQuestion; answer: Reviews };
  unpack: { question: ZipQuestion; answer: Array<RecordFile> };
  session: { question: FileQuestion; answer: string | null };
  check: { question: CheckQuestion; answer: Checked };
  save: { question: ReviewQuestion; answer: string };
  sent: { question: SentQuestion; answer: Reviews };
  syllabus: { question: SyllabusQuestion; answer: Syllabus };
  lesson: { question: LessonQuestion; answer: Array<StepView> };
  fans: { question: FanSearch; answer: Array<FanView> };
  drill: { question: DrillQuestion; answer: Drilled };
  mistake: { question: MistakeQuestion; answer: MetAgain };
  progress: { question: ProgressQuestion; answer: Progressed };
  sheet: { question: SheetQuestion; answer: SheetAnswer };
  csv: { question: CsvQuestion; answer: Array<Kept> };
}

type Label =
  | "AppName"
  | "Screens"
  | "HandScreen"
  | "PlayScreen"
  | "ReviewScreen"
  | "SheetScreen"
  | "OtherLanguage"
  | "Close"
  | "Cancel"
  | "Working"
  | "TryAgain"
  | "HostGone"
  | "EngineFailed"
  | "ChangedElsewhere"
  | "NewVersion"
  | "Reload"
  | "ReadyOffline"
  | "Download"
  | "SaveFile"
  | "LibraryScreen"
  | "TakeBack"
  | "Redo"
  | "Undid"
  | "Redid"
  | "NotSaved"
  | "NotOffline"
  | "TooLarge"
  | "NotUtf8"
  | "Unreadable"
  | "CannotStore"
  | "OldBrowser"
  | "LibraryIntro"
  | "MayBeCleared"
  | "SaveLibrary"
  | "OpenLibrary"
  | "NoLibrary"
  | "NewerLibrary"
  | "NotInLibrary"
  | "NothingKept"
  | "ShowRemoved"
  | "ShowMore"
  | "KindGame"
  | "KindRecord"
  | "KindSheet"
  | "KindUnread"
  | "Name"
  | "Remove"
  | "Restore"
  | "Removed"
  | "Restored"
  | "Renamed"
  | "Merged"
  | "VersionOf"
  | "SameContent"
  | "InGame"
  | "InRow"
  | "NoRow"
  | "GameAt"
  | "Settings"
  | "Indices"
  | "Pace"
  | "PaceSlow"
  | "PaceUsual"
  | "PaceFast"
  | "PaceNone"
  | "ExampleNote"
  | "NewHand"
  | "UndoLast"
  | "Asked"
  | "ThrowIt"
  | "WinningTile"
  | "TapForWinning"
  | "SeatOf"
  | "Luck"
  | "Line"
  | "CopiesLeft"
  | "BackToSheet"
  | "MoreTiles"
  | "TapForWhy"
  | "AddDrawn"
  | "Palette"
  | "AddAs"
  | "AddTo"
  | "ShapeTile"
  | "ShapeChow"
  | "ShapePung"
  | "ShapeKong"
  | "ShapeClaimed"
  | "ShapeCkong"
  | "ChowHint"
  | "AreaHand"
  | "AreaOffer"
  | "AreaLeft"
  | "AreaAcross"
  | "AreaRight"
  | "AreaMine"
  | "AreaSeen"
  | "WinChance"
  | "ExpectedPoints"
  | "DangerChance"
  | "UsefulHeading"
  | "LearnScreen"
  | "Lessons"
  | "Drills"
  | "AllFans"
  | "NewHere"
  | "StartLesson"
  | "LessonDone"
  | "CourseDone"
  | "StepOf"
  | "GoOn"
  | "PracticeHand"
  | "DrillFan"
  | "RunSoFar"
  | "RunResult"
  | "NextRun"
  | "NextDrill"
  | "Back"
  | "Grade"
  | "YourAnswer"
  | "Check"
  | "RightAnswer"
  | "WrongAnswer"
  | "SearchFans"
  | "NoSuchFan"
  | "InWins"
  | "GoesWith"
  | "Excludes"
  | "Progress"
  | "Trend"
  | "Practise"
  | "Theme"
  | "LostAHand"
  | "MainFan"
  | "YourWins"
  | "BotsWins"
  | "WhoseProgress"
  | "NotCounted"
  | "NoGamesYet"
  | "YourMistakes"
  | "KindDrills"
  | "YourDrills"
  | "KindMistakes"
  | "MistakesDue"
  | "PractiseMistakes"
  | "KeepMistakes"
  | "MistakesKept"
  | "PlayOn"
  | "Minimum"
  | "Routes"
  | "ShareOfWins"
  | "Shade"
  | "Compare"
  | "RoundWind"
  | "SeatWind"
  | "Flowers"
  | "WonBy"
  | "Robbed"
  | "OfferFrom"
  | "LastTile"
  | "LastOfWall"
  | "AfterKong"
  | "Wall"
  | "Example"
  | "UsePoints"
  | "PlayIntro"
  | "Level"
  | "Level1"
  | "Level2"
  | "Level3"
  | "Level4"
  | "Level5"
  | "Length"
  | "Coach"
  | "Start"
  | "OpenGame"
  | "NewGame"
  | "YourTurn"
  | "TapAgain"
  | "YourMove"
  | "IfSelfDrawn"
  | "GameName"
  | "InWall"
  | "PlaceInWords"
  | "Hint"
  | "Undo"
  | "NextHand"
  | "ReviewGame"
  | "More"
  | "Sound"
  | "YouWon"
  | "WinCry"
  | "NoWinner"
  | "YourPlace"
  | "SharedPlace"
  | "DrillThese"
  | "ReviewIntro"
  | "ReviewFormats"
  | "OpenRecord"
  | "OpenFolder"
  | "GamesAdded"
  | "OpenInHand"
  | "Hindsight"
  | "OwnGame"
  | "ReviewTitle"
  | "Reviews"
  | "Stopped"
  | "NothingToJudge"
  | "LeftOut"
  | "Costliest"
  | "NoMistakes"
  | "Unchecked"
  | "Checking"
  | "Checked"
  | "CheckStopped"
  | "Share"
  | "SaveReview"
  | "SendLink"
  | "Moves"
  | "GameCourse"
  | "Latest"
  | "Looking"
  | "Looked"
  | "Steps"
  | "Previous"
  | "Next"
  | "PreviousMistake"
  | "NextMistake"
  | "Keys"
  | "Hand"
  | "HandNumber"
  | "Course"
  | "Advised"
  | "Made"
  | "FaceDown"
  | "TheTable"
  | "YourTiles"
  | "AllOptions"
  | "Key"
  | "KeyWin"
  | "KeyValue"
  | "KeyDanger"
  | "KeyCost"
  | "KeyLeaves"
  | "UsefulTiles"
  | "SheetIntro"
  | "GameOver"
  | "WhoWon"
  | "Who"
  | "WhoThrew"
  | "Points"
  | "PenaltyPoints"
  | "ScoreIt"
  | "What"
  | "EntryWin"
  | "EntryDraw"
  | "EntryShort"
  | "EntryFalse"
  | "EntryPenalty"
  | "EntryDeduct"
  | "EntryEnd"
  | "Deducted"
  | "InPlay"
  | "RowAdded"
  | "RowRemoved"
  | "RowChanged"
  | "GameBegun"
  | "NamesChanged"
  | "Add"
  | "Save"
  | "RemoveRow"
  | "Correct"
  | "Rename"
  | "SaveSheet"
  | "NewSheet"
  | "NextGame"
  | "GameNumber"
  | "OpenSheet"
  | "InsertBefore"
  | "RowIsGone"
  | "AddAnyway"
  | "OfWhichFlowers"
  | "Place"
  | "Wait"
  | "OnADiscard"
  | "SelfDrawn"
  | "BestFan"
  | "ToPass"
  | "FromThem"
  | "FromOthers"
  | "Needs"
  | "E"
  | "S"
  | "W"
  | "N"
  | "Move"
  | "Win"
  | "Value"
  | "Danger"
  | "Cost"
  | "Leaves"
  | "Round"
  | "FanPoints"
  | "PointsShort"
  | "InBrief"
  | "Total"
  | "Result"
  | "TablePoints"
  | "Standings"
  | "Games";
