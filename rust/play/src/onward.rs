//! Plays on from a position: the tiles that its seat cannot see are dealt afresh.

use mahjong::shanten::Analysis;
use mahjong::{Hand, Kind, KindSet, Meld, MeldKind, Seat};
use plumbing::luck::{number_of, shuffle};
use table::game::{Board, Game, Layout, Left, Move, Past, Phase, Seed, Setup, TableRules, round_of};
use table::seat::Knowledge;

/// No four hands and wall fit the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no game can go on from this position")]
pub struct NoGame;

/// A rival's melds before any tile that it offers, with a kong of unseen tiles for each that lies face down.
fn melded(board: &Board, seat: Seat, pool: &mut Vec<Kind>) -> Option<Hand> {
    let mut hand = Hand::default().with_flowers(board.flowers[seat]);
    for meld in board.exposed_of(seat) {
        let is_offered = seat == board.turn && meld.is_promoted() && Some(meld.tile()) == board.offered;
        hand.add_meld(if is_offered { Meld::new(MeldKind::Pung, &[meld.tile(); 3]).ok()? } else { meld }).ok()?;
    }
    while hand.melds().len() < board.melds[seat].len() {
        let kind = *pool.iter().find(|kind| pool.iter().filter(|tile| tile == kind).count() == 4)?;
        pool.retain(|tile| *tile != kind);
        (0..4).try_for_each(|_| hand.add(kind)).and_then(|()| hand.declare_kong(kind)).ok()?;
    }
    Some(hand)
}

/// Fills a hand, and lets it swap a tile for each turn that it has had, so that it is about as far on as a real one.
fn fill(hand: &mut Hand, turns: usize, pool: &mut Vec<Kind>) -> Option<()> {
    (hand.total()..Hand::FULL).try_for_each(|_| hand.add(pool.pop()?).ok())?;
    for _ in 0..turns.min(pool.len()) {
        hand.add(pool.pop()?).ok()?;
        let shanten_without = |tile: &Kind| Some(Analysis::of(&hand.without(*tile).ok()?).ok()?.shanten());
        let spare = hand.concealed().kinds().into_iter().min_by_key(shanten_without)?;
        hand.remove(spare).ok()?;
        pool.insert(0, spare);
    }
    Some(())
}

fn layout(known: &Knowledge, seed: &Seed) -> Option<Layout> {
    let (board, mut random) = (&*known.board, fastrand::Rng::with_seed(number_of(&format!("{seed:?}"))));
    let (mut pool, mut hands) = (Vec::from_iter(known.unseen().tiles()), [known.hand; 4]);
    shuffle(&mut pool, &mut random);
    for rival in known.rivals() {
        hands[rival] = melded(board, rival, &mut pool)?;
    }
    for rival in known.rivals() {
        fill(&mut hands[rival], board.turns_of(rival), &mut pool)?;
        shuffle(&mut pool, &mut random);
    }
    let shown = board.flowers.into_iter().fold(KindSet::PLAYING, |shown, flowers| shown | flowers);
    pool.extend((KindSet::ALL - shown).when(board.terms.table == TableRules::Standard));
    pool.truncate(board.left.total());
    shuffle(&mut pool, &mut random);
    let own_walls = match board.left {
        Left::Separate(walls) => Some(walls.map(|count| pool.split_off(pool.len().saturating_sub(count.into())))),
        Left::Shared(_) => None,
    };

    let mut past = Past { discards: board.discards.clone(), unlisted: board.unlisted, replacement: board.replacement };
    if board.phase == Phase::Claim {
        past.discards.pop();
    }
    Some(Layout {
        hands,
        wall: pool,
        own_walls,
        turn: Some(board.turn),
        dealer: Some(board.dealer),
        drawn: board.offered.or(known.drawn),
        claimed_this_turn: board.claimed_this_turn,
        past: Some(past.into()),
        false_wins: Seat::ALL.into_iter().filter(|seat| board.barred[*seat]).map(|seat| (seat, 0)).collect(),
        ..Layout::default()
    })
}

/// A game on the position's own terms, in which its seat knows what it knows there.
pub fn game_from(known: &Knowledge, seed: Seed) -> Result<Game, NoGame> {
    let Board { terms, hand_no, totals, prevailing, turn, offered, phase, .. } = *known.board;
    let position = Some(layout(known, &seed).ok_or(NoGame)?);
    let (hand_no, prevailing) = match terms.table {
        TableRules::Standard if round_of(hand_no) == prevailing => (hand_no, None),
        TableRules::Standard => (1 + 4 * prevailing as u8, None),
        TableRules::Duplicate => (1, Some(prevailing)),
    };
    let mut game =
        Game::new(Setup { terms, hand_no, totals, prevailing, position, ..Setup::new(seed) }).or(Err(NoGame))?;

    // The tile is offered again, and the other seats let it go, so that the decision is the seat's own.
    if let Some(tile) = offered {
        let offer = if phase == Phase::Rob { Move::Kong { tile: Some(tile) } } else { Move::Discard { tile } };
        game.apply(turn, offer).or(Err(NoGame))?;
        while let Some(rival) = game.waiting_on().find(|seat| *seat != known.seat && game.board().offered.is_some()) {
            game.apply(rival, Move::Pass).or(Err(NoGame))?;
        }
    }
    Ok(game)
}
