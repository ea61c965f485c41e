/** A recorded scene in world coordinates, whichever data set it came from. Steps are a tenth of a second. */

export type Format = 'argoverse2' | 'waymo';

export const STEPS_PER_SECOND = 10;
export const FUTURE_STEPS: Record<Format, number> = { argoverse2: 60, waymo: 80 };

export const KINDS = ['vehicle', 'pedestrian', 'cyclist', 'other'] as const;
export type Kind = (typeof KINDS)[number];

export interface State {
  x: number;
  y: number;
  heading: number;
  vx: number;
  vy: number;
}

export interface Track {
  id: string;
  kind: Kind;
  /** Length and width. */
  size: [number, number];
  /** By step; missing where it was not seen. */
  states: (State | undefined)[];
}

/** Waymo's flat codes, which Argoverse's lines are mapped onto. A lane, a road line and an edge each add their own type. */
export const LINE_TYPES = {
  lane: 0,
  roadLine: 5,
  roadEdge: 14,
  stopSign: 17,
  crosswalk: 18,
  speedBump: 19,
  driveway: 20,
};
export const LAST_LANE_TYPE = 3;

export type Signal = 'stop' | 'caution' | 'go';

export interface MapLine<Points = number[]> {
  type: number;
  /** Of a lane, now. */
  signal?: Signal;
  /** x, y, x, y, …; a polygon repeats its first point. */
  points: Points;
}

export interface Scenario {
  id: string;
  format: Format;
  isSimulated: boolean;
  /** The last observed step. */
  now: number;
  tracks: Track[];
  lines: MapLine[];
  /** The tracks that the benchmark scores, and those that are trained on, which include them. */
  scored: Track[];
  taught: Track[];
}

/** Where a track goes after the present, step by step. */
export interface Truth {
  kind: Kind;
  /** Now, in metres a second. */
  speed: number;
  /** x, y and heading at each future step; NaN where it was not seen. */
  future: ArrayLike<number>;
}

/** One track's possible futures. */
export interface Forecast {
  /** Each x, y, x, y, … */
  modes: ArrayLike<number>[];
  probabilities: number[];
}

export interface Submitted extends Forecast {
  scenario: string;
  track: string;
}

export function truthOf({ now, format }: Scenario, { kind, states }: Track): Truth {
  const future = Array.from({ length: FUTURE_STEPS[format] }, (_, i) => states[now + 1 + i]).flatMap((state) =>
    state ? [state.x, state.y, state.heading] : [Number.NaN, Number.NaN, Number.NaN],
  );
  return { kind, speed: Math.hypot(states[now]?.vx ?? 0, states[now]?.vy ?? 0), future };
}

export function hasFuture({ future }: Truth): boolean {
  return Array.from(future).some(Number.isFinite);
}
