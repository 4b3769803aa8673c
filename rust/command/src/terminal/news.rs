//! What has happened, how a hand ended, and how the game did.

use super::table::{NAME_WIDTH, padded};
use super::{Terminal, coach};
use crate::page::{Page, lines};
use mahjong::Seat;
use mahjong::score::result;
use play::game::Deed;
use play::seat::{Heard, Private};
use plumbing::parallel::Cores;
use speech::{Lang, Typed, game};
use study::review::Close;
use views::closing::{Closing, Placing};
use views::scene::{Naming, Viewer};

/// The columns of a fan's name.
const FAN_WIDTH: usize = 40;

/// Each of a seat's events from its first on, with the sentence that a person at the terminal would read, if any.
pub fn events_in_words(
    events: impl Iterator<Item = Heard>,
    lang: Lang,
) -> impl Iterator<Item = (Heard, Option<String>)> {
    let (viewer, mut opening) = (Viewer { lang, naming: Naming::ByWind, numbers_hands: true }, None);
    events.map(move |heard| {
        if let Private::Dealt(known) | Private::Placed(known) = &heard.private {
            opening = Some(known.clone());
        }
        let name_of = |seat| viewer.name(opening.as_ref()?, seat);
        let words = match &heard.deed {
            Deed::HandEnd(end) => Some(lang.sentences([game::ending(lang, end, name_of)])),
            _ => game::news(lang, &heard, name_of),
        };
        (heard, words.map(|words| words.to_string()))
    })
}

impl Terminal {
    /// The lines of what has happened since this was last called. If a hand has ended, the first list ends with its
    /// close and the person's costliest decision, and the second list is of the next hand.
    pub fn take_news(&mut self, cores: Cores) -> Vec<Vec<String>> {
        let (heard, viewer) = (self.session.take_news(), self.viewer());
        let has_ended = heard.iter().any(|heard| matches!(heard.deed, Deed::HandEnd(_)));
        let close = has_ended.then(|| self.session.close(self.session.game().history().len() - 1)).flatten();
        let (mut known, mut news) =
            (close.as_ref().map_or_else(|| self.session.known(), |close| close.known.clone()), vec![Vec::new()]);
        for heard in &heard {
            let latest = news.last_mut().expect("there is always one");
            latest
                .extend(game::news(viewer.lang, heard, |seat| viewer.name(&known, seat)).map(|words| self.text(words)));
            if let (Deed::HandEnd(_), Some(close)) = (&heard.deed, &close) {
                latest.extend(lines(self.format, |page| self.show_close(page, close, cores)));
                news.push(Vec::new());
                known = self.session.known();
            }
        }
        news
    }

    fn show_close(&self, page: &mut Page, close: &Close, cores: Cores) {
        let (format, end, Closing { title, points, fans, scene, changes, .. }) =
            (self.format, &close.end, Closing::of(close, self.viewer()));
        page.line("");
        page.title(&self.text(say!(format.lang, Typed::HandEnded, end.hand, title)));
        if let Some((hand, points)) = end.winning_hand.zip(points) {
            page.paragraph(" ", &format.hand(&hand));
            let rows =
                fans.iter().map(|fan| (format.text(&fan.words), fan.total)).chain([(say!(format, Total), points)]);
            rows.for_each(|(name, points)| page.note(&format!("{} {points:4}", padded(&name, FAN_WIDTH))));
        }
        for seat in Seat::ALL {
            let (at, total) = (seat.turns_after(close.known.seat), say!(format, Typed::Total));
            let label = format!(
                "  {} {:+4}  {total} {:+5} ",
                padded(&scene.places[at].side, NAME_WIDTH),
                changes[at],
                end.totals[seat]
            );
            page.paragraph(
                &label,
                &format.hand(&end.winning_hand.filter(|_| end.winner == Some(seat)).unwrap_or(close.hands[seat])),
            );
        }
        if !self.session.is_watched {
            coach::lesson(page, &self.session, end.hand, cores);
        }
        page.line("");
    }

    /// Who has won the game, and the places.
    pub fn result(&self) -> Vec<String> {
        let (known, format) = (self.session.known(), self.format);
        let (totals, who) = (known.board.totals, |seat| self.viewer().who(&known, seat));
        lines(format, |page| {
            page.title(
                &result::winner(totals)
                    .map_or_else(|| say!(format, Typed::GameDrawn), |seat| say!(format, Typed::GameWon, who(seat))),
            );
            for Placing { who, place, total, .. } in Placing::all(totals, known.seat, true, who) {
                page.note(&format!("{place}. {} {total:+6}", padded(&who, NAME_WIDTH)));
            }
        })
    }

    /// Whether the person has finished behind a sole winner.
    pub fn is_lost(&self) -> bool {
        let winner = result::winner(self.session.game().board().totals);
        !self.session.is_watched && winner.is_some_and(|winner| winner != self.session.seat())
    }
}
