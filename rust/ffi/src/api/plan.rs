use crate::boundary::{Death, MjValue, Package, function};
use mahjong::plan::{Goal, discards, plan};
use mahjong::score::By;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Plan",
    functions: &[
        function("plan", "$hand, $context", |call| {
            call.one(plan(&call.arg(0).hand()?, &call.arg(1).or(Goal::default(), goal)?)?)
        }),
        function("discards", "$hand, $context", |call| {
            call.list(discards(&call.arg(0).hand()?, &call.arg(1).or(Goal::default(), goal)?)?)
        }),
    ],
};

fn goal(context: &MjValue) -> Result<Goal, Death> {
    let [prevailing, seat, rules, by, minimum, seen, targets] =
        context.fields("the context", ["prevailing", "seat", "rules", "by", "minimum", "seen", "targets"])?;
    let usual = Goal::default();
    Ok(Goal {
        prevailing: prevailing.optional(MjValue::wind)?,
        seat: seat.optional(MjValue::wind)?,
        rules: rules.or(usual.rules, MjValue::named)?,
        is_self_drawn: by.or(By::Discard, |by| {
            by.named().ok().filter(|way| *way != By::Rob).ok_or_else(|| by.wrong("by", "discard or self"))
        })? == By::SelfDraw,
        minimum: minimum.or(usual.minimum, |points| points.whole("minimum", 0..=1000))?,
        seen: seen.bag("seen")?,
        targets: targets.or(usual.targets, |count| count.whole("targets", 0..=100_000))?,
    })
}
