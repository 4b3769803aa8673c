// Where each tile of a scene lies. The table is 100 units wide and 95 high, or 113 if the viewer's hand has two rows.
// A point is the middle of its tile.

import { facesOf } from "web/tiles.js";

/**
 * @typedef {object} Piece
 * @property {string} slot What it is to the table, so that it can be found again in the next scene.
 * @property {Tile} code
 * @property {number} place Whose it is.
 * @property {"held" | "drawn" | "meld" | "river"} role
 * @property {number} x
 * @property {number} y
 * @property {number} size Its width.
 * @property {number} turn In degrees.
 */

const TALLNESS = 148 / 104;
const RIVER_TILE = 5.4;
const MELD_TILE = 5.2;
/** Between the groups of a hand, in tiles. */
const GAP = 0.35;

/** Each place's hand: its middle, its length, the way that it runs, and the width of a concealed tile. */
const HANDS = [
  { x: 50, y: 88.6, length: 98, run: [1, 0], turn: 0, size: 7.6 },
  { x: 95.4, y: 41, length: 78, run: [0, -1], turn: -90, size: 5.2 },
  { x: 50, y: 5, length: 80, run: [1, 0], turn: 0, size: 5.2 },
  { x: 4.6, y: 41, length: 78, run: [0, 1], turn: 90, size: 5.2 },
];

/** The corner of each place's river, which has room for three rows of six. */
const RIVERS = [
  { x: 33.8, y: 57.2 },
  { x: 58, y: 33.4 },
  { x: 33.8, y: 9.6 },
  { x: 9.6, y: 33.4 },
];
const RIVER = { columns: 6, rows: 3 };

/** The viewer's hand in two rows: its tiles, the top of the rows, and the room that melds take at the right. */
const RACK = { size: 10.4, top: 82.2, gap: 0.6, forMelds: 23 };

/** @typedef {{code: Tile, role: Piece["role"], width: number, isTurned?: boolean}} Lying */

/** @param {MeldView} meld @returns {Lying[]} */
function ofMeld(meld) {
  return facesOf(meld).map((code, at) => ({ code, role: "meld", width: MELD_TILE, isTurned: at === meld.turned }));
}

/** The viewer's hand keeps room for its next tile, so that the others stay where a finger expects them. @param {Place} seat @param {number} place */
function drawnOf({ drawn, held }, place) {
  return drawn ? [drawn] : Array(place === 0 && held % 3 === 1 ? 1 : 0).fill("");
}

/**
 * Lays groups of tiles along a line, and shrinks them if they do not fit it.
 * @param {Lying[][]} groups
 * @param {{x: number, y: number, length: number, run: number[], turn: number}} line
 */
function along(groups, { x, y, length, run, turn }) {
  let end = 0;
  const row = groups.flatMap((group, at) => {
    end += at > 0 && group.length > 0 ? GAP * group[0].width : 0;
    return group.map((lying) => {
      const room = lying.width * (lying.isTurned ? TALLNESS : 1);
      return { ...lying, middle: (end += room) - room / 2 };
    });
  });
  const scale = Math.min(1, length / end);
  return row.map(({ code, role, width, middle, isTurned }) => {
    const [on, down] = [(middle - end / 2) * scale, isTurned ? (width * scale * (TALLNESS - 1)) / 2 : 0];
    const where = { x: x + on * run[0] - down * run[1], y: y + on * run[1] + down * run[0] };
    return { code, role, ...where, size: width * scale, turn: isTurned ? turn + 90 : turn };
  });
}

/** @param {Place} seat @param {number} place */
function inOneRow(seat, place) {
  const of = (/** @type {Piece["role"]} */ role) => (/** @type {Tile} */ code) => ({
    code,
    role,
    width: HANDS[place].size,
  });
  // The seat across faces the viewer, so its left is the viewer's right.
  const melds = seat.melds.map((meld) => (place === 2 ? ofMeld(meld).reverse() : ofMeld(meld)));
  const held = (seat.tiles ?? Array(seat.held).fill("back")).map(of("held"));
  return along([held, drawnOf(seat, place).map(of("drawn")), ...melds], HANDS[place]);
}

/** The rows part between two suits if they can. @param {Place} seat */
function inTwoRows(seat) {
  const [{ size, top, gap, forMelds }, tiles, drawn] = [RACK, seat.tiles ?? [], drawnOf(seat, 0)];
  const width = seat.melds.length > 0 ? 100 - forMelds : 100;
  const [room, count] = [Math.floor((width - 4) / size), tiles.length + drawn.length];
  const awkwardness = (/** @type {number} */ at) =>
    Math.abs(at - count / 2) + (tiles[at]?.[0] === tiles[at - 1][0] ? room : 0);
  const splits = tiles.map((_, at) => at + 1).filter((at) => at <= room && count - at <= room);
  const split = count <= room ? count : splits.toSorted((a, b) => awkwardness(a) - awkwardness(b))[0];
  const left = (width - size * Math.max(split, count - split + GAP)) / 2;
  const concealed = [...tiles, ...drawn].map((code, at) => {
    const [row, isDrawn] = [Number(at >= split), at >= tiles.length];
    const x = left + size * (at - row * split + 0.5 + (isDrawn ? GAP : 0));
    return {
      code,
      role: /** @type {Piece["role"]} */ (isDrawn ? "drawn" : "held"),
      x,
      y: top + (size * TALLNESS + gap) * (row + 0.5),
      size,
      turn: 0,
    };
  });
  const line = (/** @type {number} */ at) => ({
    ...HANDS[0],
    x: 99 - forMelds / 2,
    y: top + MELD_TILE * TALLNESS * (at + 0.55),
    length: forMelds - 2,
  });
  return [...concealed, ...seat.melds.flatMap((meld, at) => along([ofMeld(meld)], line(at)))];
}

/** @param {Place} seat @param {number} place @param {boolean} hasTwoRows @returns {Piece[]} */
function hand(seat, place, hasTwoRows) {
  /** @type {Record<string, number>} */
  const copies = {};
  return (hasTwoRows ? inTwoRows(seat) : inOneRow(seat, place))
    .filter(({ code }) => code)
    .map((piece) => {
      const sort = `${place} ${piece.role === "meld" ? "meld" : "hand"} ${piece.code}`;
      return { ...piece, place, slot: `${sort} ${(copies[sort] = (copies[sort] ?? 0) + 1)}` };
    });
}

/** @param {Place} seat @param {number} place @returns {Piece[]} */
function river({ discards, claimed }, place) {
  const [{ x, y }, { columns, rows }] = [RIVERS[place], RIVER];
  const lying = [...discards.entries()].filter(([number]) => !claimed.includes(number));
  const perRow = Math.max(columns, Math.ceil(lying.length / rows));
  const size = (RIVER_TILE * columns) / perRow;
  return lying.map(([number, tile], at) => ({
    slot: `${place} river ${number}`,
    code: tile,
    place,
    role: "river",
    x: x + size * ((at % perRow) + 0.5),
    y: y + size * TALLNESS * (Math.floor(at / perRow) + 0.5),
    size,
    turn: 0,
  }));
}

/** @param {Scene} scene @param {boolean} hasTwoRows */
export function layOut({ places }, hasTwoRows) {
  return places.flatMap((seat, place) => [...hand(seat, place, hasTwoRows && place === 0), ...river(seat, place)]);
}

/** Where a tile comes from that was not on the table: a discard from its seat's hand, and any other from the wall. @param {Piece} piece */
export function origin(piece) {
  const { x, y } = piece.role === "river" ? HANDS[piece.place] : { x: 50, y: 46 };
  return { ...piece, x, y };
}
