//! The words of an analysis and of a plan.

crate::phrases! {
    /// What is said of a hand's shape.
    pub enum Said {
        ShortHand "A short hand: taken as having {0 more set} melded." "手牌不足：按另有 {0} 副副露计算。"
        WaitsOn "Waits on {0} ({1 tile} left)" "听 {0}（剩 {1} 张）"
        Accepts "Accepts {0} ({1 tile} left)" "进张 {0}（剩 {1} 张）"
        Useful "Useful: {0} ({1 tile} left)" "有效牌：{0}（剩 {1} 张）"
        Wins "wins for {0 point} with {1}, {2}" "和 {1}，{0} 番，{2}"
        WinsSelfDrawn "wins for {0 point} with {1}, but only self-drawn" "只能自摸 {1}，{0} 番"
        CannotWin "complete, but cannot win with {0 point}; it needs {1}" "牌型已成，但只有 {0} 番，不足 {1} 番"
        After "After discarding {0}" "打 {0} 后"
        Further "Further away: {0}" "更远的打法：{0}"
        DistanceFor "{0} for {1 point}" "{0}（{1} 番起和）"
        OnlyDrawn "After discarding {0}, the shortest way reaches {1 point} only self-drawn." "打 {0} 后，最快的路线只有自摸才够 {1} 番。"
        NoneInReach "no hand within reach has {0 point}" "无法做成 {0} 番的牌"
        NoneNearer "For {0 point}, discarding {1} leaves the hand {2}, and none is nearer." "要做到 {0} 番，打 {1} 后{2}，没有更近的打法。"
        NoLegalWin "Warning: discarding {0} leads to no legal win by the shortest way." "注意：打 {0} 后，最快的路线不够起和番。"
        Instead "For {0 point}, discard {1}: {2}. See 'mahjong advise'." "要做到 {0} 番，应打 {1}：{2}。详见 mahjong advise。"
        SevenPairs "seven pairs" "七对"
        ThirteenOrphans "thirteen orphans" "十三幺"
        HonoursKnitted "honours and knitted tiles" "全不靠"
        KnittedStraight "a knitted straight" "组合龙"
        Or "{0} or {1}" "{0}或{1}"
        As " (as {0})" "（按{0}）"
        AlsoAs " (also as {0})" "（按{0}也一样）"
        DiscardHeading "Discard" "打出"
        LeavesHeading "Leaves" "打后"
        LeftHeading "Left" "剩余"
        AcceptsHeading "Accepts" "进张"
        UsefulHeading "Useful" "有效牌"
    }
}
