//! What is certain of one rival: its melds, and the wins that they leave it.

use mahjong::score::hidden::{Endings, each_hidden_win, endings};
use mahjong::score::{By, Context, Fan};
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Bag, Hand, Kind, KindSet, Meld, Seat};
use std::ops::ControlFlow;
use table::seat::Knowledge;
use tinyvec::ArrayVec;

/// From so many exposed melds on, a rival's wins are listed.
const LISTED_MELDS: usize = 3;

/// One rival, as a seat sees it.
pub(super) struct Rival<'a> {
    pub known: &'a Knowledge<'a>,
    pub seat: Seat,
    pub exposed: ArrayVec<[Meld; 4]>,
    pub unseen: Bag,
    /// The honours that would score for it.
    pub valued: KindSet,
    /// Its exposed melds as a hand, and how that is scored.
    pub shown: Hand,
    pub context: Context,
    /// By kind, if it shows so many melds that its wins can be listed.
    pub endings: Option<[Endings; KINDS]>,
}

impl<'a> Rival<'a> {
    pub fn new(known: &'a Knowledge, seat: Seat) -> Rival<'a> {
        let board = &known.board;
        let winds: KindSet = [board.prevailing, board.wind_of(seat)].into_iter().map(|wind| wind.kind()).collect();
        let (exposed, mut shown) = (ArrayVec::from_iter(board.exposed_of(seat)), Hand::default());
        // A view that was edited may have melds that no one hand could, and those say nothing.
        exposed.iter().for_each(|meld| _ = shown.add_meld(*meld));
        let context = Context { seat: Some(board.wind_of(seat)), ..known.goal().context() };
        let (unseen, melds) = (known.unseen(), board.melds[seat].len());
        let endings = (melds >= LISTED_MELDS && shown.melds().len() == melds).then(|| {
            let context = Context { last_of_wall: board.is_last_of_wall(), ..context };
            endings(&shown, unseen, board.visible.at_least(3), &context, board.terms.minimum)
        });
        Rival { known, seat, exposed, unseen, valued: Flag::Dragon.kinds() | winds, shown, context, endings }
    }

    /// By kind, the fewest points that it could win with; `None` if no hand of its could use the tile.
    pub fn least_points(&self) -> [Option<u16>; KINDS] {
        let (board, unseen) = (&self.known.board, self.unseen.kinds());
        // A tile wins by finishing a set or a pair, or else stands alone in a knitted hand or among thirteen orphans.
        let usable = match board.melds[self.seat].len() {
            _ if board.barred[self.seat] => KindSet::EMPTY,
            0 => KindSet::PLAYING,
            1 => unseen | (KindSet::PLAYING - KindSet::HONOURS),
            melds => unseen | unseen.chow_fillers().when(melds < 4),
        };
        let mut least = [None; KINDS];
        for at in usable.into_iter().map(Kind::index) {
            least[at] = match &self.endings {
                Some(endings) => (endings[at].ways > 0.0).then_some(endings[at].least),
                None => Some(board.terms.minimum),
            };
        }
        // Beside two melds, only the third dragon cannot win cheaply. So its wins alone are listed.
        let third = Flag::Dragon.kinds() - self.shown.melded().kinds();
        for tile in (third & usable).when(third.len() == 1 && board.melds[self.seat].len() == 2) {
            let (context, fewest) = (Context { by: Some(By::Discard), ..self.context }, &mut least[tile.index()]);
            *fewest = None;
            let _ = each_hidden_win(&self.shown, tile, self.unseen, &context, board.terms.minimum, |points| {
                *fewest = Some(points.min(fewest.unwrap_or(points)));
                if points <= Fan::LittleThreeDragons.points() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        }
        least
    }
}
