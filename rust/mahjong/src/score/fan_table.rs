// Every fan, in the rulebook's order: its key, names, points under `wmo`, the fans that it drops, what it is, and
// a line that scores it. The library and the build script each read this with their own `fans!`.
fans! {
    BigFourWinds "big_four_winds" "Big Four Winds" "大四喜" 88
        [AllPungs, PrevalentWind, SeatWind, PungOfTerminalsOrHonours]
        "A pung or kong of every wind."
        "EEE SSS WWW pung(NNN) 55p"
    BigThreeDragons "big_three_dragons" "Big Three Dragons" "大三元" 88 [DragonPung]
        "A pung or kong of every dragon."
        "RRR GGG pung(BBB) 123m 99p"
    AllGreen "all_green" "All Green" "绿一色" 88 []
        "Every tile is a 2, 3, 4, 6 or 8 of bamboo, or a green dragon."
        "234s 234s 666s pung(GGG) 88s"
    NineGates "nine_gates" "Nine Gates" "九莲宝灯" 88 [FullFlush, ConcealedHand, NoHonours]
        "With no melds, 1112345678999 of one suit wins on any tile of that suit."
        "1112345678999m 5m"
    FourKongs "four_kongs" "Four Kongs" "四杠" 88 [AllPungs, SingleWait]
        "All four sets are kongs."
        "kong(2222m) kong(5555p) ckong(7777s) kong(NNNN) 99p"
    SevenShiftedPairs "seven_shifted_pairs" "Seven Shifted Pairs" "连七对" 88
        [SevenPairs, FullFlush, ConcealedHand, NoHonours]
        "Seven pairs climb through seven ranks of one suit."
        "22334455667788p"
    ThirteenOrphans "thirteen_orphans" "Thirteen Orphans" "十三幺" 88
        [AllTerminalsAndHonours, AllTypes, ConcealedHand]
        "One of each terminal and honour, and one of them again."
        "19m 19p 19s ESWNRGB B"
    AllTerminals "all_terminals" "All Terminals" "清幺九" 64
        [AllPungs, OutsideHand, PungOfTerminalsOrHonours, NoHonours]
        "Every tile is a 1 or a 9."
        "111m 999p pung(111s) pung(999s) 11p"
    LittleFourWinds "little_four_winds" "Little Four Winds" "小四喜" 64 [BigThreeWinds, PungOfTerminalsOrHonours]
        "Three winds are pungs, and the fourth is the pair."
        "EEE SSS pung(WWW) 456p NN"
    LittleThreeDragons "little_three_dragons" "Little Three Dragons" "小三元" 64 [TwoDragonPungs, DragonPung]
        "Two dragons are pungs, and the third is the pair."
        "RRR pung(GGG) 234m 678s BB"
    AllHonours "all_honours" "All Honors" "字一色" 64 [AllPungs, OutsideHand, PungOfTerminalsOrHonours]
        "Every tile is a wind or a dragon."
        "SSS NNN pung(RRR) pung(BBB) WW"
    FourConcealedPungs "four_concealed_pungs" "Four Concealed Pungs" "四暗刻" 64 [AllPungs, ConcealedHand]
        "Four pungs or kongs were all made without a claim."
        "222m 555p 888p 444s WW"
    PureTerminalChows "pure_terminal_chows" "Pure Terminal Chows" "一色双龙会" 64 [FullFlush, AllChows, NoHonours]
        "One suit gives 123 twice, 789 twice and a pair of fives."
        "112233778899s 55s"
    QuadrupleChow "quadruple_chow" "Quadruple Chow" "一色四同顺" 48 [TileHog]
        "The same chow, four times."
        "chow(345m) chow(345m) chow(345m) 345m 77p"
    FourPureShiftedPungs "four_pure_shifted_pungs" "Four Pure Shifted Pungs" "一色四节高" 48 [AllPungs]
        "Four pungs of one suit lie on ranks in a row."
        "pung(333p) pung(444p) 555p 666p NN"
    FourPureShiftedChows "four_pure_shifted_chows" "Four Pure Shifted Chows" "一色四步高" 32 []
        "Four chows of one suit climb by one rank each, or by two each."
        "chow(123s) chow(345s) 567s 789s RR"
    ThreeKongs "three_kongs" "Three Kongs" "三杠" 32 []
        "Three of the sets are kongs."
        "kong(3333m) kong(6666p) kong(8888s) 123s WW"
    AllTerminalsAndHonours "all_terminals_and_honours" "All Terminals and Honors" "混幺九" 32
        [AllPungs, OutsideHand, PungOfTerminalsOrHonours]
        "Terminals and honours together make the whole hand."
        "111m pung(999p) pung(SSS) 999s RR"
    SevenPairs "seven_pairs" "Seven Pairs" "七对" 24 [ConcealedHand]
        "The hand is seven pairs; four alike may count as two."
        "2288m 3377p 1166s NN"
    GreaterHonoursAndKnittedTiles "greater_honours_and_knitted_tiles" "Greater Honors and Knitted Tiles" "七星不靠" 24
        [LesserHonoursAndKnittedTiles, AllTypes, ConcealedHand]
        "All seven honours, and seven single tiles of one knitting."
        "147m 25p 39s ESWNRGB"
    AllEvenPungs "all_even_pungs" "All Even Pungs" "全双刻" 24 [AllPungs, AllSimples, NoHonours]
        "Four pungs and the pair are all of even ranks."
        "222m pung(444p) pung(888p) 666s 88s"
    FullFlush "full_flush" "Full Flush" "清一色" 24 [NoHonours]
        "One suit makes the whole hand."
        "chow(123p) 345p 666p 789p 88p"
    PureTripleChow "pure_triple_chow" "Pure Triple Chow" "一色三同顺" 24 []
        "The same chow, three times."
        "chow(456s) chow(456s) 456s 789m 22p"
    PureShiftedPungs "pure_shifted_pungs" "Pure Shifted Pungs" "一色三节高" 24 []
        "Three pungs of one suit lie on ranks in a row."
        "pung(555m) pung(666m) 777m 234p 99s"
    UpperTiles "upper_tiles" "Upper Tiles" "全大" 24 [UpperFour, NoHonours]
        "Every tile is a 7, an 8 or a 9."
        "chow(789m) 789p 888s 999s 77p"
    MiddleTiles "middle_tiles" "Middle Tiles" "全中" 24 [AllSimples, NoHonours]
        "Every tile is a 4, a 5 or a 6."
        "chow(456m) 456p 444s 666s 55p"
    LowerTiles "lower_tiles" "Lower Tiles" "全小" 24 [LowerFour, NoHonours]
        "Every tile is a 1, a 2 or a 3."
        "chow(123m) 123s 222p 333p 11s"
    PureStraight "pure_straight" "Pure Straight" "清龙" 16 []
        "123, 456 and 789 of one suit."
        "chow(123m) 456m 789m 345p NN"
    ThreeSuitedTerminalChows "three_suited_terminal_chows" "Three-Suited Terminal Chows" "三色双龙会" 16
        [AllChows, NoHonours]
        "Two suits each give 123 and 789, and the third a pair of fives."
        "chow(123m) 789m 123s 789s 55p"
    PureShiftedChows "pure_shifted_chows" "Pure Shifted Chows" "一色三步高" 16 []
        "Three chows of one suit climb by one rank each, or by two each."
        "chow(234p) 345p 456p 777s WW"
    AllFives "all_fives" "All Fives" "全带五" 16 [AllSimples, NoHonours]
        "Every set and the pair hold a 5."
        "chow(345m) 567m 456p 555s 55p"
    TriplePung "triple_pung" "Triple Pung" "三同刻" 16 []
        "Pungs of one rank in all three suits."
        "pung(777m) pung(777p) 777s 123m NN"
    ThreeConcealedPungs "three_concealed_pungs" "Three Concealed Pungs" "三暗刻" 16 []
        "Three pungs or kongs were made without a claim."
        "333m 888p 666s chow(123p) SS"
    LesserHonoursAndKnittedTiles "lesser_honours_and_knitted_tiles" "Lesser Honors and Knitted Tiles" "全不靠" 12
        [AllTypes, ConcealedHand]
        "Fourteen different tiles from the honours and one knitting."
        "147m 258p 36s ESWRGB"
    KnittedStraight "knitted_straight" "Knitted Straight" "组合龙" 12 []
        "147, 258 and 369, each in its own suit."
        "258m 147p 369s pung(NNN) 55s"
    UpperFour "upper_four" "Upper Four" "大于五" 12 [NoHonours]
        "Every tile is from 6 to 9."
        "chow(678m) 789p 666s 789s 99m"
    LowerFour "lower_four" "Lower Four" "小于五" 12 [NoHonours]
        "Every tile is from 1 to 4."
        "chow(234m) 123p 444p 234s 11s"
    BigThreeWinds "big_three_winds" "Big Three Winds" "三风刻" 12 []
        "Three winds are pungs."
        "pung(SSS) pung(WWW) NNN 567m 22p"
    MixedStraight "mixed_straight" "Mixed Straight" "花龙" 8 []
        "123, 456 and 789, each in its own suit."
        "chow(123p) 456s 789m 222s WW"
    ReversibleTiles "reversible_tiles" "Reversible Tiles" "推不倒" 8 [OneVoidedSuit]
        "Every tile looks the same upside down: 1234589p, 245689s or the white dragon."
        "chow(123p) 345p 456s pung(BBB) 88s"
    MixedTripleChow "mixed_triple_chow" "Mixed Triple Chow" "三色三同顺" 8 []
        "The same chow in all three suits."
        "chow(567m) 567p 567s 222m NN"
    MixedShiftedPungs "mixed_shifted_pungs" "Mixed Shifted Pungs" "三色三节高" 8 []
        "Three pungs, one in each suit, lie on ranks in a row."
        "pung(444m) pung(555p) 666s 789m WW"
    ChickenHand "chicken_hand" "Chicken Hand" "无番和" 8 []
        "The hand scores nothing else, flowers aside."
        "chow(234m) pung(666p) 345s NN 789p"
    LastTileDraw "last_tile_draw" "Last Tile Draw" "妙手回春" 8 [SelfDrawn]
        "Winning on the draw of the wall's last tile."
        "chow(234m) 567p 345s 888s NN ; by=self last_of_wall"
    LastTileClaim "last_tile_claim" "Last Tile Claim" "海底捞月" 8 []
        "Winning on the discard that follows the wall's last tile."
        "chow(234m) 567p 345s 888s NN ; last_of_wall"
    OutWithReplacementTile "out_with_replacement_tile" "Out with Replacement Tile" "杠上开花" 8 [SelfDrawn]
        "Winning on the tile drawn to replace a kong's fourth."
        "kong(8888s) 234m 567p 345s NN ; by=self replacement=kong"
    RobbingTheKong "robbing_the_kong" "Robbing the Kong" "抢杠和" 8 [LastTile]
        "Winning on the tile that another seat adds to its pung."
        "chow(234m) 888s NN 345s 567p ; by=rob"
    TwoConcealedKongs "two_concealed_kongs" "Two Concealed Kongs" "双暗杠" 8 []
        "There are two kongs, and both are concealed."
        "ckong(3333m) ckong(7777p) chow(456s) 123p NN"
    AllPungs "all_pungs" "All Pungs" "碰碰和" 6 []
        "All four sets are pungs or kongs."
        "pung(222m) pung(777p) 444s 888s WW"
    HalfFlush "half_flush" "Half Flush" "混一色" 6 []
        "One suit and some honours make the whole hand."
        "chow(234s) 678s 999s pung(NNN) RR"
    MixedShiftedChows "mixed_shifted_chows" "Mixed Shifted Chows" "三色三步高" 6 []
        "Three chows, one in each suit, climb by one rank each."
        "chow(234m) 345p 456s 888m WW"
    AllTypes "all_types" "All Types" "五门齐" 6 []
        "All three suits, a wind and a dragon are there."
        "chow(234m) 678p 555s pung(GGG) NN"
    MeldedHand "melded_hand" "Melded Hand" "全求人" 6 [SingleWait]
        "All four sets are exposed, and a discard makes the pair."
        "chow(234m) pung(777p) chow(567s) pung(222s) NN"
    TwoDragonPungs "two_dragon_pungs" "Two Dragon Pungs" "双箭刻" 6 [DragonPung]
        "Two dragons are pungs."
        "pung(RRR) BBB 345m 678p 22s"
    OutsideHand "outside_hand" "Outside Hand" "全带幺" 4 []
        "Every set and the pair hold a terminal or an honour."
        "chow(123m) 789p 999s pung(NNN) 11p"
    FullyConcealedHand "fully_concealed_hand" "Fully Concealed Hand" "不求人" 4 [SelfDrawn]
        "No meld is exposed, and the winning tile is self-drawn."
        "234m 567p 345s 888s NN ; by=self"
    TwoMeldedKongs "two_melded_kongs" "Two Melded Kongs" "双明杠" 4 []
        "There are two kongs, and both are exposed."
        "kong(3333m) kong(7777p) 456s 123p NN"
    LastTile "last_tile" "Last Tile" "和绝张" 4 []
        "The other three copies of the winning tile are in plain sight."
        "chow(234m) 888s NN 345s 567p ; last_tile"
    DragonPung "dragon_pung" "Dragon Pung" "箭刻" 2 []
        "A pung or kong of a dragon."
        "pung(GGG) 234m 567p 345s 88s"
    PrevalentWind "prevalent_wind" "Prevalent Wind" "圈风刻" 2 []
        "A pung or kong of the round's wind."
        "pung(SSS) 234m 567p 345s 88s ; prevailing=S"
    SeatWind "seat_wind" "Seat Wind" "门风刻" 2 []
        "A pung or kong of the seat's wind."
        "pung(WWW) 234m 567p 345s 88s ; seat=W"
    ConcealedHand "concealed_hand" "Concealed Hand" "门前清" 2 []
        "No meld is exposed, and the winning tile is another seat's."
        "234m 567p 345s 888s NN"
    AllChows "all_chows" "All Chows" "平和" 2 [NoHonours]
        "No set is a pung, and the pair is of a suit."
        "chow(234m) 678m 567p 123s 99s"
    TileHog "tile_hog" "Tile Hog" "四归一" 2 []
        "All four of a kind are used, but not as a kong."
        "pung(333m) 345m 567p 789s NN"
    DoublePung "double_pung" "Double Pung" "双同刻" 2 []
        "Pungs of one rank in two suits."
        "pung(444m) 444s 567p 789s NN"
    TwoConcealedPungs "two_concealed_pungs" "Two Concealed Pungs" "双暗刻" 2 []
        "Two pungs or kongs were made without a claim."
        "333m 888s chow(567p) 123s NN"
    ConcealedKong "concealed_kong" "Concealed Kong" "暗杠" 2 []
        "There is one kong, and it is concealed."
        "ckong(3333m) chow(567p) 123s 678s NN"
    AllSimples "all_simples" "All Simples" "断幺" 2 [NoHonours]
        "Every tile is from 2 to 8."
        "chow(234m) 567p 345s 888s 66m"
    PureDoubleChow "pure_double_chow" "Pure Double Chow" "一般高" 1 []
        "The same chow, twice."
        "chow(345m) 345m 678p 222s NN"
    MixedDoubleChow "mixed_double_chow" "Mixed Double Chow" "喜相逢" 1 []
        "The same chow in two suits."
        "chow(345m) 345p 789s 222s NN"
    ShortStraight "short_straight" "Short Straight" "连六" 1 []
        "Two chows of one suit make six ranks in a row."
        "chow(234m) 567m 789p 222s NN"
    TwoTerminalChows "two_terminal_chows" "Two Terminal Chows" "老少副" 1 []
        "123 and 789 of one suit."
        "chow(123m) 789m 456p 555s NN"
    PungOfTerminalsOrHonours "pung_of_terminals_or_honours" "Pung of Terminals or Honors" "幺九刻" 1 []
        "A pung of ones, of nines, or of a wind that scores no other way."
        "pung(999m) 234p 567s 345m NN"
    MeldedKong "melded_kong" "Melded Kong" "明杠" 1 []
        "There is one kong, and it is exposed."
        "kong(3333m) 567p 123s 678s NN"
    OneVoidedSuit "one_voided_suit" "One Voided Suit" "缺一门" 1 []
        "Exactly two suits are used."
        "chow(234m) 678m 345p 888p NN"
    NoHonours "no_honours" "No Honors" "无字" 1 []
        "No tile is a wind or a dragon."
        "chow(123m) 567p 345s 888s 66m"
    EdgeWait "edge_wait" "Edge Wait" "边张" 1 []
        "The only wait is the 3 of 123, or the 7 of 789."
        "chow(567p) 345s 888s NN 123m"
    ClosedWait "closed_wait" "Closed Wait" "嵌张" 1 []
        "The only wait is the middle of a chow."
        "chow(567p) 345s 888s NN 243m"
    SingleWait "single_wait" "Single Wait" "单钓将" 1 []
        "The only wait is the second tile of the pair."
        "chow(234m) 567p 345s 888s NN"
    SelfDrawn "self_drawn" "Self-Drawn" "自摸" 1 []
        "The winning tile is drawn from the wall."
        "chow(234m) 567p 345s 888s NN ; by=self"
    FlowerTiles "flower_tiles" "Flower Tiles" "花牌" 1 []
        "Each flower or season, though not toward the minimum."
        "chow(234m) 567p 345s 888s NN F1 T3"
    ConcealedAndMeldedKong "concealed_and_melded_kong" "Concealed and Melded Kong" "明暗杠" 6 []
        "There are two kongs, one concealed and one exposed."
        "ckong(3333m) kong(7777p) 456s 123p NN"
}
