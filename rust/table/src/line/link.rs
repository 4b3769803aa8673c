//! A link to a calculator, which players paste in place of a hand. Nothing is fetched.

/// The query of the text, if that is a link.
pub(super) fn query(text: &str) -> Option<&str> {
    let (place, rest) = text.split_once('?')?;
    place.contains('/').then(|| rest.split('#').next().unwrap_or(rest).trim_end())
}

/// The hand in a link's query, in the calculators' form.
pub(super) fn hand(query: &str) -> Option<String> {
    form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "q").map(|(_, hand)| hand.into())
}
