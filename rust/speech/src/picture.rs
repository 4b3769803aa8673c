//! The captions of the tiles that the lessons show.

use crate::Lang;
use study::learn::Picture;

crate::phrases! {
    enum Caption {
        Characters "Characters" "万"
        Dots "Dots" "筒"
        Bamboo "Bamboo. The 1 is a bird." "条（一条是一只鸟）"
        Winds "Winds: east, south, west and north" "风牌：东南西北"
        Dragons "Dragons: red, green and white" "箭牌：中发白"
        Chow "A chow" "顺子"
        Pung "A pung" "刻子"
        Pair "A pair" "将"
        Kong "A kong" "杠"
        Flowers "Flowers" "花牌"
    }
}

/// What is written over a picture.
pub fn caption(lang: Lang, picture: Picture) -> &'static str {
    let caption = match picture {
        Picture::Characters => Caption::Characters,
        Picture::Dots => Caption::Dots,
        Picture::Bamboo => Caption::Bamboo,
        Picture::Winds => Caption::Winds,
        Picture::Dragons => Caption::Dragons,
        Picture::Chow => Caption::Chow,
        Picture::Pung => Caption::Pung,
        Picture::Pair => Caption::Pair,
        Picture::Kong => Caption::Kong,
        Picture::Flowers => Caption::Flowers,
    };
    caption.text(lang)
}
