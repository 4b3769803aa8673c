//! What the game at a terminal says, beside what every game says.

crate::phrases! {
    /// A sentence of the terminal game.
    pub enum Typed {
        NewGame "A new game with seed '{0}'." "新对局，种子为“{0}”。"
        Resumed "Resuming the saved game with seed '{0}'." "继续已保存的对局，种子为“{0}”。"
        Heading "Hand {0} of {1}, {2} round, {3} in the wall" "第 {0} 盘（共 {1} 盘），{2}风圈，余牌 {3} 张"
        Threw "threw" "弃牌"
        HiddenKong "hidden kong" "暗杠"
        Hidden "hidden" "暗"
        ToThrow "type to throw" "输入序号打出"
        FromReady "from ready for {0}" "够 {0} 番的向听"
        YourTurn "Your turn:" "轮到你了："
        Colon "{0}:" "{0}："
        ANumber "a number" "序号"
        HandEnded "Hand {0}: {1}." "第 {0} 盘：{1}。"
        Total "total" "累计"
        GameWon "Game over: {0} wins." "对局结束：{0}获胜。"
        GameDrawn "Game over: a draw." "对局结束：并列第一。"
        PressEnter "Press Enter to go on. " "按回车键继续。"
        TakenBack "Your last move is taken back." "已撤回你的上一步。"
        NoMoveYet "You have made no move yet." "你还没有行动过。"
        NotAMove "That is not a move. Type a number under a tile, or help." "无法识别。请输入牌下方的序号，或输入 help。"
        NoKong "You have no kong to make." "现在不能杠。"
        NoChow "You have no chow to claim." "现在不能吃。"
        WhichKong "Say which kong, as in: kong 5m" "请指明杠哪张牌，例如：kong 5m"
        WhichChow "Say which chow: {0}." "请指明怎么吃：{0}。"
        Or "{0}, or {1}" "{0} 或 {1}"
        Help "7, or d 5m   throw the tile above that number, or that tile
kong [5m]    declare or claim a kong
win          win, if the hand has enough points
pung, pass   answer a discard
chow [n]     claim a chow; n, or your two tiles, choose among several
hint         the best few moves, with their chance, value and danger
undo         take back your last move
table, fans  show the table again, or the scoring patterns
help, quit" "7 或 d 5m    打出该序号上方的牌，或指定的牌
kong [5m]    杠
win          和（番数足够时）
pung, pass   碰，过
chow [n]     吃；有几种吃法时，用 n 或手中的两张牌指明
hint         提示：最好的几种选择及其和牌率、期望和点炮率
undo         撤回上一步
table, fans  重新显示牌桌，列出番种
help, quit   帮助，退出"
        Hint "Hint:" "提示："
        AimAt "Aim at" "目标"
        Needing "needing" "还缺"
        Useful "Useful ({0} left):" "进张（余 {0} 张）："
        NothingCostly "No costly decision: you made {0 decision}, and no mistake." "本盘你做了 {0} 次选择，没有失误。"
        AtTurn "at turn {0}" "第 {0} 巡"
        Costliest "Your costliest decision, {0}, gave up about {1} points." "本盘损失最大的选择在{0}，约损失 {1} 分。"
        YouHeld "You held" "手牌"
        YouChose "You chose: {0}." "你的选择：{0}。"
        Goodbye "Goodbye." "再见。"
        GoodbyeSaved "Goodbye. The game is saved." "再见。对局已保存。"
        HowToReview "To review a game, play with --save FILE, and then run: mahjong review FILE" "如需复盘，请用 --save FILE 开始对局，然后运行：mahjong review FILE"
        ToReview "To review it, as text or as a page:" "如需复盘（文字或网页），请运行："
    }
}
