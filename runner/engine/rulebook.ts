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

/** Outputs exist exactly where inputs do, so the occupied set does not grow. */
export function submanifoldRules({ extent: [X, Y, Z], cells }: Sites): Rulebook {
  const pairs = new Pairs(cells.length);
  // One cursor per neighbouring column. Cells rise, so each only moves forward, and no grid-sized table is needed.
  const cursors = new Int32Array(9);
  for (let site = 0; site < cells.length; site++) {
    const cell = cells[site];
    const z = cell % Z;
    const y = Math.floor(cell / Z) % Y;
    const x = Math.floor(cell / (Z * Y)) % X;
    for (let dx = x > 0 ? -1 : 0; dx <= (x < X - 1 ? 1 : 0); dx++) {
      for (let dy = y > 0 ? -1 : 0; dy <= (y < Y - 1 ? 1 : 0); dy++) {
        const column = (dx + 1) * 3 + dy + 1;
        const level = cell + (dx * Y + dy) * Z;
        const lowest = z > 0 ? level - 1 : level;
        const highest = z < Z - 1 ? level + 1 : level;
        let other = cursors[column];
        while (other < cells.length && cells[other] < lowest) other++;
        cursors[column] = other;
        for (; other < cells.length && cells[other] <= highest; other++) {
          pairs.add(column * 3 + cells[other] - level + 1, other, site);
        }
      }
    }
  }
  return pairs.tiled();
}

/** Stride 2, padding 1: output cell o covers input cells 2o - 1 to 2o + 1, and exists if any of them does. */
export function stridedRules({ samples, extent, cells }: Sites): { rules: Rulebook; sites: Sites } {
  const [X, Y, Z] = extent;
  const coarse = halved(extent);
  const [U, V, W] = coarse;
  const pairs = new Pairs(cells.length);
  for (let site = 0; site < cells.length; site++) {
    const cell = cells[site];
    const z = cell % Z;
    const y = Math.floor(cell / Z) % Y;
    const x = Math.floor(cell / (Z * Y)) % X;
    const sample = Math.floor(cell / (Z * Y * X));
    for (let u = x >> 1; u <= (x + 1) >> 1 && u < U; u++) {
      for (let v = y >> 1; v <= (y + 1) >> 1 && v < V; v++) {
        for (let w = z >> 1; w <= (z + 1) >> 1 && w < W; w++) {
          const target = ((sample * U + u) * V + v) * W + w;
          pairs.add((x - 2 * u + 1) * 9 + (y - 2 * v + 1) * 3 + z - 2 * w + 1, site, target);
        }
      }
    }
  }

  const rules = pairs.tiled();
  const targets = new CellSet(rules.to, samples * U * V * W);
  for (let pair = 0; pair < rules.to.length; pair++) {
    if (rules.to[pair] !== NO_ROW) rules.to[pair] = targets.rank(rules.to[pair]);
  }
  return { rules, sites: { samples, extent: coarse, cells: targets.cells } };
}

export function halved([x, y, z]: Extent): Extent {
  return [Math.ceil(x / 2), Math.ceil(y / 2), Math.ceil(z / 2)];
}

/** Pairs collected by tap. No tap joins more pairs than there are input sites. */
class Pairs {
  readonly #from: Int32Array;
  readonly #to: Int32Array;
  readonly #counts = new Int32Array(TAPS);

  constructor(readonly capacity: number) {
    this.#from = new Int32Array(TAPS * capacity);
    this.#to = new Int32Array(TAPS * capacity);
  }

  add(tap: number, from: number, to: number): void {
    const slot = tap * this.capacity + this.#counts[tap]++;
    this.#from[slot] = from;
    this.#to[slot] = to;
  }

  tiled(): Rulebook {
    const tiles = this.#counts.reduce((total, count) => total + Math.ceil(count / TILE), 0);
    const from = new Int32Array(tiles * TILE).fill(NO_ROW);
    const to = new Int32Array(tiles * TILE).fill(NO_ROW);
    const taps = new Int32Array(tiles);
    for (let tap = 0, tile = 0; tap < TAPS; tap++) {
      const start = tap * this.capacity;
      from.set(this.#from.subarray(start, start + this.#counts[tap]), tile * TILE);
      to.set(this.#to.subarray(start, start + this.#counts[tap]), tile * TILE);
      taps.fill(tap, tile);
      tile += Math.ceil(this.#counts[tap] / TILE);
    }
    return { from, to, taps };
  }
}
