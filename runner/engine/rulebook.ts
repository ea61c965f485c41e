/**
 * The index work of sparse 3x3x3 convolution. A rulebook lists the (input site, output site) pairs that each of the 27
 * taps joins, packed into tiles of equal length that share a tap, so that one batched product computes them all.
 */
import { CellSet } from './cell-set.ts';
import { NO_ROW } from './rows.ts';

export const TAPS = 27;
/** Pairs per tile. Longer tiles multiply faster and waste more on padding. */
export const TILE = 128;

export type Extent = readonly [x: number, y: number, z: number];

/** The occupied cells of a batch of grids. */
export interface Sites {
  samples: number;
  extent: Extent;
  /** Each site's cell, ((sample · X + x) · Y + y) · Z + z, in rising order. */
  cells: Int32Array;
}

export interface Rulebook {
  /** Per pair. A tap's last tile is padded with NO_ROW. */
  from: Int32Array;
  to: Int32Array;
  /** Per tile. */
  taps: Int32Array;
}

const CENTRE = 13;
const LATER_COLUMNS = [
  [0, 0],
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];
const [NEXT_X, PREVIOUS_Y, NEXT_Y, BELOW, ABOVE] = [1, 2, 4, 8, 16];

/**
 * Outputs exist exactly where inputs do, so the occupied set does not grow. Only the taps from the centre on are searched:
 * each tap before it joins the same sites the other way round.
 */
export function submanifoldRules({ extent, cells }: Sites): Rulebook {
  const pairs = emptyPairs(cells.length);
  const room = roomAround(cells, extent);
  const closed = new Int32Array(cells.length + 3).fill(2 ** 31 - 1);
  closed.set(cells);
  for (const [dx, dy] of LATER_COLUMNS) searchColumn(pairs, closed, room, dx, dy, extent);
  const found = byTap(pairs);
  return tiled(
    found.map((own, tap) => (tap < CENTRE ? { from: found[TAPS - 1 - tap].to, to: found[TAPS - 1 - tap].from } : own)),
  );
}

/** For each site, on which sides the grid goes on. */
function roomAround(cells: Int32Array, [X, Y, Z]: Extent): Uint8Array {
  const room = new Uint8Array(cells.length);
  for (let site = 0; site < cells.length; site++) {
    const column = (cells[site] / Z) | 0;
    const row = (column / Y) | 0;
    const y = column - row * Y;
    const z = cells[site] - column * Z;
    const sideways = +(row % X < X - 1) * NEXT_X + +(y > 0) * PREVIOUS_Y + +(y < Y - 1) * NEXT_Y;
    room[site] = sideways + +(z > 0) * BELOW + +(z < Z - 1) * ABOVE;
  }
  return room;
}

/** Finds the pairs of the three taps that look into one neighbouring column. `cells` ends in three beyond any other. */
function searchColumn(
  { from, to, ends }: Found,
  cells: Int32Array,
  room: Uint8Array,
  dx: number,
  dy: number,
  [, Y, Z]: Extent,
): void {
  const tap = CENTRE + 9 * dx + 3 * dy;
  const offset = (dx * Y + dy) * Z;
  const needed = dx * NEXT_X + (dy < 0 ? PREVIOUS_Y : dy * NEXT_Y);
  let [below, level, above] = ends.subarray(tap - 1, tap + 2);
  // Cells rise, so the cursor only moves forward, and no grid-sized table is needed.
  for (let site = 0, cursor = 0; site < room.length; site++) {
    if ((room[site] & needed) !== needed) continue;
    const cell = cells[site] + offset;
    // Which neighbours exist is too irregular to branch on. So the cursor's usual few steps are taken by arithmetic,
    // and every pair is written but only a true one counted.
    cursor += +(cells[cursor] < cell - 1) + +(cells[cursor + 1] < cell - 1) + +(cells[cursor + 2] < cell - 1);
    while (cells[cursor] < cell - 1) cursor++;
    const isBelow = +(cells[cursor] === cell - 1);
    const isLevel = +(cells[cursor + isBelow] === cell);
    const isAbove = +(cells[cursor + isBelow + isLevel] === cell + 1);
    from[below] = cursor;
    from[level] = cursor + isBelow;
    from[above] = cursor + isBelow + isLevel;
    to[below] = to[level] = to[above] = site;
    below += isBelow & +((room[site] & BELOW) > 0);
    level += isLevel;
    above += isAbove & +((room[site] & ABOVE) > 0);
  }
  ends.set([below, level, above], tap - 1);
}

/** Stride 2, padding 1: output cell o covers input cells 2o - 1 to 2o + 1, and exists if any of them does. */
export function stridedRules({ samples, extent, cells }: Sites): { rules: Rulebook; sites: Sites } {
  const coarse = halved(extent);
  const pairs = emptyPairs(cells.length);
  findCovering(pairs, cells, extent);
  const rules = tiled(byTap(pairs));
  const targets = new CellSet(rules.to, samples * coarse[0] * coarse[1] * coarse[2]);
  targets.replaceByRanks(rules.to);
  return { rules, sites: { samples, extent: coarse, cells: targets.cells } };
}

/** Pairs each site with the coarse cells that cover it. */
function findCovering({ from, to, ends }: Found, cells: Int32Array, extent: Extent): void {
  const [[X, Y, Z], [U, V, W]] = [extent, halved(extent)];
  for (let site = 0; site < cells.length; site++) {
    const column = (cells[site] / Z) | 0;
    const row = (column / Y) | 0;
    const sample = (row / X) | 0;
    const x = row - sample * X;
    const y = column - row * Y;
    const z = cells[site] - column * Z;
    for (let u = x >> 1; u <= (x + 1) >> 1 && u < U; u++) {
      for (let v = y >> 1; v <= (y + 1) >> 1 && v < V; v++) {
        for (let w = z >> 1; w <= (z + 1) >> 1 && w < W; w++) {
          const tap = (x - 2 * u + 1) * 9 + (y - 2 * v + 1) * 3 + z - 2 * w + 1;
          const slot = ends[tap]++;
          from[slot] = site;
          to[slot] = ((sample * U + u) * V + v) * W + w;
        }
      }
    }
  }
}

export function halved([x, y, z]: Extent): Extent {
  return [Math.ceil(x / 2), Math.ceil(y / 2), Math.ceil(z / 2)];
}

type Pairs = Pick<Rulebook, 'from' | 'to'>;

/** Each tap has a stretch of `capacity` slots, which it has filled up to its end. */
interface Found extends Pairs {
  capacity: number;
  ends: Int32Array;
}

/** Kept from call to call: fresh memory costs more to touch than to fill. */
let scratch = new Int32Array(0);

/** No tap joins more pairs than there are input sites. */
function emptyPairs(capacity: number): Found {
  const length = TAPS * capacity;
  if (scratch.length < 2 * length) scratch = new Int32Array(3 * length);
  const ends = Int32Array.from({ length: TAPS }, (_, tap) => tap * capacity);
  return { from: scratch.subarray(0, length), to: scratch.subarray(length, 2 * length), capacity, ends };
}

function byTap({ from, to, capacity, ends }: Found): Pairs[] {
  return Array.from(ends, (end, tap) => ({
    from: from.subarray(tap * capacity, end),
    to: to.subarray(tap * capacity, end),
  }));
}

function tiled(pairs: readonly Pairs[]): Rulebook {
  const tiles = pairs.reduce((total, { from }) => total + Math.ceil(from.length / TILE), 0);
  const [from, to] = [0, 1].map(() => new Int32Array(tiles * TILE).fill(NO_ROW));
  const taps = new Int32Array(tiles);
  for (let tap = 0, tile = 0; tap < TAPS; tap++) {
    from.set(pairs[tap].from, tile * TILE);
    to.set(pairs[tap].to, tile * TILE);
    taps.fill(tap, tile);
    tile += Math.ceil(pairs[tap].from.length / TILE);
  }
  return { from, to, taps };
}
