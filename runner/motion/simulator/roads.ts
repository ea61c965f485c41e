/** One simulated place: two to four curved two-way roads that meet. With two, it is a bend rather than a junction. */
import { range } from 'd3-array';
import type { Random } from '../../random.ts';
import { outOfFrame, type Pose } from '../polyline.ts';

export const LANE_WIDTH = 3.5;
const ROAD_LENGTH = 140;
const POINT_SPACING = 5;
/** The roads start this far from where they would meet. */
const JUNCTION_RADIUS = 12;
const LEAST_ANGLE = 1;
const CONNECTOR_POINTS = 9;

export interface Lane {
  /** The poses along its middle, in the direction of travel. */
  path: Pose[];
  isConnector: boolean;
  successors: Lane[];
}

export interface Place {
  /** Each road's centre line, outwards. */
  roads: Pose[][];
  /** One for each road, leading in. */
  approaches: Lane[];
  lanes: Lane[];
}

export function layOutPlace(random: Random): Place {
  const [x, y, bearing] = [random.between(500, 4000), random.between(500, 4000), random.between(-Math.PI, Math.PI)];
  const count = 2 + random.below(3);
  // Random shares of what is left of the circle once each gap has its least.
  const shares = range(count).map(() => random.between(0.15, 1));
  const spare = (2 * Math.PI - count * LEAST_ANGLE) / shares.reduce((a, b) => a + b);
  const roads = shares.map((_, i) => {
    const angle = bearing + shares.slice(0, i).reduce((total, each) => total + LEAST_ANGLE + spare * each, 0);
    const curvature = random.between(-1, 1) / 70;
    const start: Pose = [x + JUNCTION_RADIUS * Math.cos(angle), y + JUNCTION_RADIUS * Math.sin(angle), angle];
    return range(0, ROAD_LENGTH + 1, POINT_SPACING).map((along): Pose => {
      const turn = curvature * along;
      const chord = (2 * Math.sin(turn / 2)) / curvature;
      const [px, py] = outOfFrame(start, [chord * Math.cos(turn / 2), chord * Math.sin(turn / 2)]);
      return [px, py, angle + turn];
    });
  });

  const laneOf = (path: Pose[], isConnector = false, successors: Lane[] = []): Lane => ({
    path,
    isConnector,
    successors,
  });
  const exits = roads.map((road) => laneOf(shifted(road, -LANE_WIDTH / 2)));
  const approaches = roads.map((road, i) => {
    const path = shifted(road, LANE_WIDTH / 2)
      .reverse()
      .map(([px, py, heading]): Pose => [px, py, heading + Math.PI]);
    const others = exits.filter((_, j) => j !== i);
    return laneOf(
      path,
      false,
      others.map((exit) => laneOf(curveBetween(path[path.length - 1], exit.path[0]), true, [exit])),
    );
  });
  return { roads, approaches, lanes: [...approaches, ...approaches.flatMap(({ successors }) => successors), ...exits] };
}

/** A path moved so far to its own left. */
export function shifted(path: readonly Pose[], left: number): Pose[] {
  return path.map((pose) => [...(outOfFrame(pose, [0, left]) as [number, number]), pose[2]]);
}

/** A cubic Bézier curve that leaves one pose and arrives at another along their headings. */
function curveBetween(from: Pose, to: Pose): Pose[] {
  const pull = 0.4 * Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [a, b, c, d] = [from, outOfFrame(from, [pull, 0]), outOfFrame(to, [-pull, 0]), to];
  return range(CONNECTOR_POINTS).map((i) => {
    const t = i / (CONNECTOR_POINTS - 1);
    const u = 1 - t;
    const [x, y] = [0, 1].map((k) => u ** 3 * a[k] + 3 * u * t * (u * b[k] + t * c[k]) + t ** 3 * d[k]);
    const [dx, dy] = [0, 1].map((k) => u * u * (b[k] - a[k]) + 2 * u * t * (c[k] - b[k]) + t * t * (d[k] - c[k]));
    return [x, y, Math.atan2(dy, dx)];
  });
}
