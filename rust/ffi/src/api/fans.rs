use crate::boundary::{Call, Death, MjValue, Package, constant, function};
use mahjong::Named;
use mahjong::score::Fan;
use plumbing::Excerpt;

pub const FANS: Package = Package {
    name: "Game::Mahjong::Fans",
    functions: &[
        constant("COUNT", |call| call.one(Fan::COUNT)),
        function("all", "", |call| call.each(Fan::numbered(), |fan| call.object(*fan))),
        function("keys_of", "", |call| call.list(Fan::numbered())),
        function("by_key", "$key", |call| call.object(keyed(call.arg(0))?)),
        function("by_n", "$n", |call| {
            let fan =
                call.arg(0).as_whole().and_then(|n| Fan::numbered().get(usize::try_from(n).ok()?.checked_sub(1)?));
            call.object(
                *fan.ok_or_else(|| Death(format!("there is no fan {} (use 1 to {})", call.arg(0), Fan::COUNT).into()))?,
            )
        }),
    ],
};

pub const FAN: Package = Package {
    name: "Game::Mahjong::Fan",
    functions: &[
        function("n", "$self", |call| call.one(this(call)?.number())),
        function("key", "$self", |call| call.one(this(call)?)),
        function("name", "$self", |call| call.one(this(call)?.title())),
        function("chinese", "$self", |call| call.one(this(call)?.chinese())),
        function("points", "$self", |call| call.one(this(call)?.points())),
        function("says", "$self", |call| call.one(this(call)?.says())),
        function("excludes", "$self", |call| call.array(this(call)?.drops().iter(), |fan| call.one(fan))),
        function("TO_JSON", "$self", |call| call.one(this(call)?)),
        function("example", "$self", |call| call.one(this(call)?.example())),
    ],
};

fn this(call: &Call) -> Result<Fan, Death> {
    Ok(*call.this()?)
}

/// The usual sentence would list all 82 keys.
pub fn keyed(value: &MjValue) -> Result<Fan, Death> {
    let key = value.text_within("a fan's key", 256)?;
    Fan::with_name(key.as_bytes()).ok_or_else(|| Death(format!("there is no fan {}", Excerpt::of(&key)).into()))
}
