/** RedMotion's inputs: the road environment as a list of typed points, and the target's own past. */
import { range, sort } from 'd3-array';
import { type Example, PAST_STEPS } from './example.ts';
import { outOfFrame, type Pose, resampled } from './polyline.ts';
import { KINDS, LAST_LANE_TYPE } from './scenario.ts';
import type { SharedSettings } from './settings.ts';

/** The lane types, then standing and moving for each of vehicle, pedestrian and cyclist. */
export const TOKEN_TYPES = LAST_LANE_TYPE + 1 + 6;
const METRES_PER_UNIT = 50;
/** Of the tokens, where there are too many. */
const AGENTS_SHARE = 0.25;

export interface Token {
  x: number;
  y: number;
  type: number;
}

/** [samples · tokens, …]; padding is all zeros. */
export interface TokenBatch {
  types: Float32Array;
  positions: Float32Array;
  isReal: Float32Array;
}

/**
 * Lane after lane, then agents. Past `road.tokens` the furthest agents go, never the target, and the lanes are thinned
 * rather than cropped: a fast track ends far away.
 */
export function roadTokens(
  { lines, agents }: Pick<Example, 'lines' | 'agents'>,
  road: SharedSettings['road'],
): Token[] {
  let lanes: Token[] = [];
  for (const { type, points } of lines) {
    const along = type <= LAST_LANE_TYPE ? resampled(points, road.spacing) : [];
    for (let i = 0; i < along.length; i += 2) {
      if (Math.max(Math.abs(along[i]), Math.abs(along[i + 1])) < road.reach)
        lanes.push({ x: along[i], y: along[i + 1], type });
    }
  }
  let near = agents.flatMap(({ kind, isMoving, past }, i) => {
    const [x, y] = past.subarray(-3);
    const type = kind === 'other' ? 0 : LAST_LANE_TYPE + 1 + 2 * KINDS.indexOf(kind) + Number(isMoving);
    return (i === 0 || kind !== 'other') && Math.hypot(x, y) < road.agentReach ? [{ x, y, type }] : [];
  });
  const room = Math.max(road.tokens - lanes.length, Math.ceil(road.tokens * AGENTS_SHARE));
  if (near.length > room) near = sort(near, ({ x, y }) => x * x + y * y).slice(0, room);
  for (let cell = road.spacing / 4; lanes.length + near.length > road.tokens; cell *= 1.25)
    lanes = onePerCell(lanes, cell);
  return [...lanes, ...near];
}

function onePerCell(tokens: readonly Token[], cell: number): Token[] {
  const taken = new Set<number>();
  return tokens.filter(
    ({ x, y }) => taken.size < taken.add(Math.round(x / cell) * 2 ** 16 + Math.round(y / cell)).size,
  );
}

export function movedTokens(tokens: readonly Token[], pose: Pose): Token[] {
  const moved = outOfFrame(
    pose,
    tokens.flatMap(({ x, y }) => [x, y]),
  );
  return tokens.map(({ type }, i) => ({ x: moved[2 * i], y: moved[2 * i + 1], type }));
}

export function tokenBatch(samples: readonly Token[][], road: SharedSettings['road']): TokenBatch {
  const [types, positions, isReal] = [TOKEN_TYPES, 2, 1].map(
    (width) => new Float32Array(samples.length * road.tokens * width),
  );
  for (const [sample, tokens] of samples.entries()) {
    for (let i = 0, row = sample * road.tokens; i < tokens.length; i++, row++) {
      types[row * TOKEN_TYPES + tokens[i].type] = 1;
      positions[2 * row] = tokens[i].x / METRES_PER_UNIT;
      positions[2 * row + 1] = tokens[i].y / METRES_PER_UNIT;
      isReal[row] = 1;
    }
  }
  return { types, positions, isReal };
}

/** [samples · PAST_STEPS, …]: the kind, and x, y and time. */
export type PastBatch = Omit<TokenBatch, 'isReal'>;

/** A step at which the target was not seen takes the next at which it was. Without `usesPast`, all take the present. */
export function pastBatch(examples: readonly Example[], usesPast: boolean): PastBatch {
  const rows = examples.flatMap(({ kind, agents: [{ past }] }) =>
    range(PAST_STEPS).map((step) => {
      const seen = range(step, PAST_STEPS).find((each) => usesPast && !Number.isNaN(past[3 * each])) ?? PAST_STEPS - 1;
      return {
        kind,
        position: [past[3 * seen] / METRES_PER_UNIT, past[3 * seen + 1] / METRES_PER_UNIT, step / (PAST_STEPS - 1)],
      };
    }),
  );
  return {
    types: Float32Array.from(rows.flatMap(({ kind }) => KINDS.map((each) => Number(each === kind)))),
    positions: Float32Array.from(rows.flatMap(({ position }) => position)),
  };
}
