/** Vehicles that follow the lanes, take any exit, and slow for every curve ahead. They do not react to one another. */
import { bisectRight, cumsum, pairs, range } from 'd3-array';
import type { Random } from '../../random.ts';
import { NOW } from '../argoverse/reader.ts';
import { outOfFrame, type Pose } from '../polyline.ts';
import { FUTURE_STEPS, STEPS_PER_SECOND, type State } from '../scenario.ts';
import { LANE_WIDTH, type Lane, type Place } from './roads.ts';

const STEPS = NOW + 1 + FUTURE_STEPS.argoverse2;
/** In metres a second squared. */
const [SIDEWAYS, BRAKING, SPEEDING] = [2.5, 2, 1.5];
/** The deviation of a recorded position, in metres. */
const NOISE = 0.03;

export interface Mover {
  type: 'vehicle' | 'pedestrian';
  states: State[];
}

/** A vehicle on every approach, then someone on foot beside a road. */
export function trafficOf({ approaches, roads }: Place, random: Random): Mover[] {
  const vehicles = approaches.map((approach) => drive(approach, random));
  const [kerb, pace] = [roads[0][1 + random.below(4)], random.between(-1.5, 1.5)];
  const walk = range(STEPS).map((step): State => {
    const [[x, y], [vx, vy]] = [
      outOfFrame(kerb, [(pace * step) / STEPS_PER_SECOND, LANE_WIDTH + 2]),
      outOfFrame([0, 0, kerb[2]], [pace, 0]),
    ];
    return { x, y, heading: Math.atan2(vy, vx), vx, vy };
  });
  const noisy = (state: State): State => ({
    ...state,
    x: state.x + NOISE * random.normal(),
    y: state.y + NOISE * random.normal(),
  });
  return [
    ...vehicles.map((states): Mover => ({ type: 'vehicle', states: states.map(noisy) })),
    { type: 'pedestrian', states: walk.map(noisy) },
  ];
}

function drive(approach: Lane, random: Random): State[] {
  const connector = approach.successors[random.below(approach.successors.length)];
  const route: Pose[] = [...approach.path, ...connector.path.slice(1, -1), ...connector.successors[0].path];
  const gaps = pairs(route, (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]));
  const turns = pairs(route, (a, b) => Math.atan2(Math.sin(b[2] - a[2]), Math.cos(b[2] - a[2])));
  const distances = [0, ...cumsum(gaps)];

  // The speed at each point of the route: what its curve allows, then what braking for the next and leaving the last do.
  const cruising = random.between(6, 13);
  const speeds = route.map((_, i) =>
    Math.min(cruising, Math.sqrt((SIDEWAYS * (gaps[i] ?? 1)) / Math.abs(turns[i] ?? 0))),
  );
  for (let i = route.length - 2; i >= 0; i--)
    speeds[i] = Math.min(speeds[i], Math.sqrt(speeds[i + 1] ** 2 + 2 * BRAKING * gaps[i]));
  for (let i = 1; i < route.length; i++)
    speeds[i] = Math.min(speeds[i], Math.sqrt(speeds[i - 1] ** 2 + 2 * SPEEDING * gaps[i - 1]));

  const stateAt = (along: number): State => {
    const i = Math.max(0, Math.min(gaps.length - 1, bisectRight(distances, along) - 1));
    const t = (along - distances[i]) / gaps[i];
    const [x, y, speed] = [
      [route[i][0], route[i + 1][0]],
      [route[i][1], route[i + 1][1]],
      [speeds[i], speeds[i + 1]],
    ].map(([a, b]) => a + t * (b - a));
    const heading = route[i][2] + t * turns[i];
    return {
      x,
      y,
      heading: Math.atan2(Math.sin(heading), Math.cos(heading)),
      vx: speed * Math.cos(heading),
      vy: speed * Math.sin(heading),
    };
  };
  // Placed at the present, from well before the junction to just past it, and followed both ways from there.
  const start = distances[approach.path.length - 1] + random.between(-50, 20);
  const follow = (count: number, sign: number): State[] => {
    let along = start;
    return range(count).map(() => {
      const { vx, vy } = stateAt(along);
      along += (sign * Math.hypot(vx, vy)) / STEPS_PER_SECOND;
      return stateAt(along);
    });
  };
  return [...follow(NOW, -1).reverse(), stateAt(start), ...follow(STEPS - NOW - 1, 1)];
}
