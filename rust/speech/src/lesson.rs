//! The words of the lessons. The first line of each is its title, and each further line is a paragraph.

use crate::Lang;
use study::learn::Lesson;

crate::phrases! {
    enum Text {
        Tiles "The tiles, and a complete hand
There are three suits, which run from 1 to 9: characters, dots and bamboo. The honours are four winds and three dragons. The set has four of each tile.
You hold 13 tiles. On your turn you draw one and throw one. A hand of 14 is complete when it has four sets and a pair.
A set is a chow, which is three in a row in one suit, or a pung, which is three alike. Honours make no chows. A hand that lacks just one tile is ready, and that tile is its wait. A win also needs 8 points, which the third lesson explains."
"牌与和牌
序数牌有万、筒、条三门，各从一到九。字牌有四种风牌和三种箭牌。每种牌有四张。
你手里有 13 张牌，轮到你时摸一张、打一张。14 张牌组成四副牌加一对将，牌型就完整了。
一副牌可以是顺子，即同一门相连的三张；也可以是刻子，即相同的三张。字牌不能组成顺子。差一张就能和牌时，叫做听牌。和牌还需要 8 番，第三课会讲到。"
        Calls "Claiming a tile
You may claim a tile that has just been thrown, if it completes a set. You lay that set face up, which makes it a meld, and then throw a tile. In the pictures, a meld is underlined.
A pung can be claimed from anybody, and a chow only from the player on your left. Four alike are a kong, which counts as a pung and earns an extra draw. The tile that wins can be claimed from anybody.
A claim is quick, but it fixes three of your tiles and costs the 2 points of a Concealed Hand. Claim only when you can see how the hand will reach 8 points."
"吃、碰、杠
别人刚打出的牌如果能和你的牌组成一副，你可以要过来，把这副牌亮出，叫做副露，再打一张。图中的副露画有下划线。
碰可以碰任何一家，吃只能吃上家。四张相同的牌是杠，算作一副刻子，并可补摸一张。和牌可以和任何一家。
吃碰能加快速度，但三张牌就此固定，还会失去门前清的 2 番。看清楚怎样够 8 番之后再吃碰。"
        Minimum "Why 8 points, and who pays
A complete hand is not enough. It scores for the patterns that it has, which are called fans, and it may win only with 8 points or more. A flower that you draw is set aside and replaced. Flowers add a point each, but do not count toward those 8.
Every rival pays the winner 8. The one who threw the winning tile also pays the hand's points. If the winner drew it, all three pay the points.
The first hand below wins. The second is complete too, but it is short of 8, and cannot."
"8 番起和与计分
牌型完整还不够。一手牌按它具有的番种计分，满 8 番才能和。摸到花牌就放在一旁并补一张。花牌每张加 1 分，但不计入起和的 8 番。
三家各付给和牌者 8 分，点炮者另付这手牌的番数。如果是自摸，三家都要付番数。
下面第一手牌可以和。第二手牌型也完整，但不足 8 番，不能和。"
        SmallFans "The small fans that make 6 into 8
Most hands have one main fan of 6 or 8 points. A fan of 6 needs 2 more, and a few small fans usually give them.
All Chows is four chows and a pair that is no honour. Concealed Hand is a win on a discard with no claim before it. All Simples has no 1, 9 or honour. Each is worth 2, and so is a pung of dragons.
A concealed hand can also reach 8 with small fans alone, as the second hand does."
"把 6 番凑成 8 番的小番
多数和牌有一个 6 番或 8 番的主番。6 番的主番还差 2 番，通常靠几个小番补足。
平和是四副顺子加一对序数牌将。门前清是没有吃碰而点和。断幺是没有一、九和字牌。它们各 2 番，箭刻也是 2 番。
不吃不碰的牌只靠小番也能凑够 8 番，如下面第二手。"
        ShiftedChows "Shifted chows
Mixed Shifted Chows is the commonest way to win. It is three chows, one in each suit, each starting one higher than the last. It is worth 6, so you need 2 more.
Look for it in every deal. Five or six of its nine tiles are a good start, and you can claim the others from your left.
Three chows of one suit, which step up by one or by two, are Pure Shifted Chows, worth 16."
"三色三步高与一色三步高
三色三步高是最常见的和法：三门各一副顺子，依次递增一位。它是 6 番，还要再凑 2 番。
每次起手都先找一找它。九张里有五六张就是好的开始，缺的可以吃上家。
同一门的三副顺子依次递增一位或两位，是一色三步高，16 番。"
        TripleChow "Mixed Triple Chow
The same chow in all three suits is worth 8, which is enough by itself. So you may claim freely, and your fourth set and pair can be anything.
It lies close to Mixed Shifted Chows, and one draw often turns one into the other. Keep the tiles that serve both.
Beware of a wait with two ends. Often only one end makes the fan, and the other leaves you short of 8."
"三色三同顺
三门各有一副相同的顺子是 8 番，本身就够起和。所以可以放心吃碰，第四副牌和将牌不限。
它和三色三步高很接近，常常摸一张牌就互相转换。两边都用得上的牌要留着。
听两头时要小心：往往只有一头能成番，另一头不足 8 番。"
        Straights "The straights
A straight is the chows 123, 456 and 789. With one in each suit it is a Mixed Straight, worth 8. All in one suit, it is a Pure Straight, worth 16.
Each needs nine exact tiles. Count how many you hold, and check that the missing ones are not all on the table already."
"花龙与清龙
龙是 123、456、789 三副顺子。三门各一副是花龙，8 番；同一门是清龙，16 番。
它们都需要九张确定的牌。数一数手里有几张，再看看缺的牌是不是已经打光了。"
        TypesAndFlush "All Types and Half Flush
These are the routes for a hand with pairs of honours. All Types has characters, dots, bamboo, a wind and a dragon, as its four sets and its pair. Half Flush has one suit and honours, and nothing else.
Each is worth 6. Every seat has a wind, and so has the round. A pung of either of those, or of dragons, gives the other 2."
"五门齐与混一色
手里有字牌对子时可以走这两条路线。五门齐的四副牌和将牌分别是万、筒、条、风、箭。混一色只有一门序数牌和字牌。
它们各是 6 番。箭刻、圈风刻或门风刻可以补足另外 2 番。"
        PungsAndPairs "All Pungs and Seven Pairs
With four or more pairs, think of these. All Pungs is four pungs and a pair. It is worth 6, and is quick, because you can claim from anybody.
Seven Pairs is worth 24, and is one of the few hands that are not four sets and a pair. You can claim nothing for it but the last tile, so your first pung gives it up."
"碰碰和与七对
手里有四个以上的对子时可以考虑它们。碰碰和是四副刻子加一对将，6 番；可以碰任何一家，所以很快。
七对是 24 番，是少数不按四副加一对组成的牌型。除了和牌那一张，它不能吃碰，一碰就放弃了七对。"
        Rivals "Reading a rival
Your rivals need 8 points too, so their melds show what they are building. Two melds often begin a fan, and you can work out the third.
The hand below showed 345 of characters and 345 of dots, so 3, 4 and 5 of bamboo were dangerous. Melds of one suit point to a flush.
If your own hand is far from ready, throw tiles that do not fit their fan. If you are ready, it usually pays to go on."
"读对手的牌
对手也需要 8 番，所以副露会透露他们在做什么。两副副露常常就是某个番种的开头，第三副可以推算出来。
下面这手牌亮出了三四五万和三四五筒，所以三、四、五条很危险。副露都是同一门，多半在做一色。
自己离听牌还远时，就打不符合对方番种的牌。自己已经听牌时，通常值得继续进攻。"
    }
}

/// A lesson's title, and then its paragraphs.
pub fn lines(lang: Lang, lesson: Lesson) -> std::str::Lines<'static> {
    let text = match lesson {
        Lesson::Tiles => Text::Tiles,
        Lesson::Calls => Text::Calls,
        Lesson::Minimum => Text::Minimum,
        Lesson::SmallFans => Text::SmallFans,
        Lesson::ShiftedChows => Text::ShiftedChows,
        Lesson::TripleChow => Text::TripleChow,
        Lesson::Straights => Text::Straights,
        Lesson::TypesAndFlush => Text::TypesAndFlush,
        Lesson::PungsAndPairs => Text::PungsAndPairs,
        Lesson::Rivals => Text::Rivals,
    };
    text.text(lang).lines()
}
