/** One track to forecast, with its surroundings, in its own frame: it stands at the origin and faces along x. */
import { range } from 'd3-array';
import { intoFrame, type Point, type Pose } from './polyline.ts';
import { type MapLine, type Scenario, type State, type Track, type Truth, truthOf } from './scenario.ts';

/** A second, as in Waymo. Argoverse has five, of which the models read only this. */
export const PAST_STEPS = 11;
/** Points closer than this to the last one kept, in metres, are dropped. */
const THINNING = 1.5;

export interface Agent extends Pick<Track, 'kind' | 'size'> {
  isMoving: boolean;
  /** x, y and heading at each of `PAST_STEPS`, the present last; NaN where it was not seen. */
  past: Float32Array;
}

export interface Example extends Truth {
  scenario: string;
  track: string;
  /** In the world. */
  origin: Pose;
  velocity: Point;
  /** The track itself first. */
  agents: Agent[];
  lines: MapLine<Float32Array>[];
}

/** In metres a second. Tracked positions jitter, so nothing has a speed of exactly zero. */
const MOVING_SPEED = 0.5;

/** What lies further than `reach` metres along either axis is left out. */
export function exampleOf(scenario: Scenario, target: Track, reach: number): Example {
  const { now, tracks, lines } = scenario;
  const { x, y, heading, vx, vy } = target.states[now] as State;
  const origin: Pose = [x, y, heading];
  const posesOf = (poses: ArrayLike<number>): Float32Array =>
    Float32Array.from(
      range(0, poses.length, 3).flatMap((i) => [
        ...intoFrame(origin, [poses[i], poses[i + 1]]),
        poses[i + 2] - heading,
      ]),
    );

  const agents = [target, ...tracks.filter((track) => track !== target)].flatMap(({ kind, size, states }): Agent[] => {
    const seen = range(now + 1 - PAST_STEPS, now + 1).map((step) => states[step]);
    const past = posesOf(
      seen.flatMap((state) => (state ? [state.x, state.y, state.heading] : [Number.NaN, Number.NaN, Number.NaN])),
    );
    const isNear = range(0, past.length, 3).some((i) => Math.max(Math.abs(past[i]), Math.abs(past[i + 1])) < reach);
    const last = seen.findLast(Boolean);
    return last && isNear ? [{ kind, size, isMoving: Math.hypot(last.vx, last.vy) > MOVING_SPEED, past }] : [];
  });
  const truth = truthOf(scenario, target);
  return {
    ...{ ...truth, future: posesOf(truth.future), scenario: scenario.id, track: target.id, origin, agents },
    velocity: intoFrame([0, 0, heading], [vx, vy]) as Point,
    lines: lines.flatMap((line) =>
      nearParts(intoFrame(origin, line.points), reach).map((points) => ({ ...line, points })),
    ),
  };
}

/** The stretches of a line whose segments may pass within reach. */
function nearParts(line: number[], reach: number): Float32Array[] {
  const parts: number[][] = [];
  let part: number[] | undefined;
  for (let i = 0, last = line.length - 2; i < Math.max(last, 1); i += 2) {
    const j = Math.min(i + 2, last);
    const isNear = (axis: number): boolean =>
      Math.min(line[i + axis], line[j + axis]) < reach && Math.max(line[i + axis], line[j + axis]) > -reach;
    if (!isNear(0) || !isNear(1)) {
      part = undefined;
      continue;
    }
    if (!part) {
      part = [line[i], line[i + 1]];
      parts.push(part);
    }
    const isApart = Math.hypot(line[j] - part[part.length - 2], line[j + 1] - part[part.length - 1]) >= THINNING;
    if (isApart || j === last) part.push(line[j], line[j + 1]);
  }
  return parts.map((points) => Float32Array.from(points));
}
