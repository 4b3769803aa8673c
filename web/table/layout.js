// Where each tile of a scene lies. The table is 100 units wide and 95 high, and a point is the middle of its tile.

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

/** Each place's discards: the corner of the first, and the room for them. */
const RIVERS = [
  { x: 31, y: 64.6, columns: 11, rows: 2 },
  { x: 58, y: 32.6, columns: 6, rows: 4 },
  { x: 9.6, y: 10.4, columns: 11, rows: 2 },
  { x: 9.6, y: 32.6, columns: 6, rows: 4 },
];

/** @param {Place} seat @param {number} place @returns {Piece[]} */
function hand({ tiles, held, drawn, melds }, place) {
  const { x, y, length, run, turn, size } = HANDS[place];
  /** @type {{codes: Tile[], role: Piece["role"], width: number}[]} */
  const groups = [
    { codes: tiles ?? Array(held).fill("back"), role: "held", width: size },
    // The viewer's hand keeps room for its next tile, so that the others stay where a finger expects them.
    { codes: drawn ? [drawn] : Array(place === 0 && held % 3 === 1 ? 1 : 0).fill(""), role: "drawn", width: size },
    ...melds.map((meld) => ({ codes: facesOf(meld), role: /** @type {const} */ ("meld"), width: MELD_TILE })),
  ];
  let end = 0;
  const row = groups.flatMap(({ codes, role, width }, at) => {
    end += at > 0 && codes.length > 0 ? GAP * width : 0;
    return codes.map((code) => ({ code, role, width, middle: (end += width) - width / 2 }));
  });
  const scale = Math.min(1, length / end);
  /** @type {Record<string, number>} */
  const copies = {};
  return row
    .filter(({ code }) => code)
    .map(({ code, role, width, middle }) => {
      const along = (middle - end / 2) * scale;
      const sort = `${place} ${role === "meld" ? "meld" : "hand"} ${code}`;
      const slot = `${sort} ${(copies[sort] = (copies[sort] ?? 0) + 1)}`;
      return { slot, code, place, role, x: x + along * run[0], y: y + along * run[1], size: width * scale, turn };
    });
}

/** @param {Place} seat @param {number} place @returns {Piece[]} */
function river({ discards, claimed }, place) {
  const { x, y, columns, rows } = RIVERS[place];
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

/** @param {Scene} scene */
export function layOut({ places }) {
  return places.flatMap((seat, place) => [...hand(seat, place), ...river(seat, place)]);
}

/** Where a tile comes from that was not on the table: a discard from its seat's hand, and any other from the wall. @param {Piece} piece */
export function origin(piece) {
  const { x, y } = piece.role === "river" ? HANDS[piece.place] : { x: 50, y: 46 };
  return { ...piece, x, y };
}
