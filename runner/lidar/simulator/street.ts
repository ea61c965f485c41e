/** One simulated scene: a curved two-way street, laid out in strips from the centre line to the buildings. */
import type { Random } from '../../random.ts';
import { mapPoint, poseOf, type Vector, yawQuaternion } from '../geometry.ts';
import type { PosedBox } from '../scene.ts';
import type { Solid } from './solids.ts';
import * as things from './things.ts';

export interface Placement {
  x: number;
  y: number;
  yaw: number;
}

export interface Actor extends things.Thing {
  speed: number;
  at(seconds: number): Placement;
}

export interface Street {
  actors: Actor[];
  ego(seconds: number): Placement;
}

type Maker = (random: Random) => things.Thing;

/** A line of things beside one another along the street. They share a speed, so they never collide. */
interface Strip {
  /** What stands there, and how often. */
  makers: [Maker, number][];
  /** From the centre line, in metres. */
  offset: number;
  gaps: [number, number];
  speed?: number;
  /** The largest turn away from the street's direction. */
  skew?: number;
}

export const SIMULATED_NAME = 'ray-cast streets';

const LANE = 3.3;
/** How far the street goes on behind and ahead of the drive. */
const MARGIN = 35;
const EGO_CLEARANCE = 7;
/** A box is a little wider than its object and starts just above the road, so range noise does not decide its count. */
const BOX_MARGIN = 0.1;
const BOX_FLOOR = 0.05;

export function layOutStreet(random: Random, seconds: number): Street {
  const curvature = random.between(-1 / 35, 1 / 35);
  const start: Placement = {
    x: random.between(200, 1800),
    y: random.between(200, 1800),
    yaw: random.between(-Math.PI, Math.PI),
  };
  const place = (along: number, left: number, turn: number): Placement => {
    const bend = curvature * along;
    const chord = (2 * Math.sin(bend / 2)) / curvature;
    const yaw = start.yaw + bend;
    return {
      x: start.x + chord * Math.cos(start.yaw + bend / 2) - left * Math.sin(yaw),
      y: start.y + chord * Math.sin(start.yaw + bend / 2) + left * Math.cos(yaw),
      yaw: yaw + turn,
    };
  };

  const egoSpeed = random.chance(0.15) ? 0 : random.between(2, 10);
  const acceleration = (egoSpeed / Math.max(seconds, 2)) * random.between(-0.25, 0.25);
  const actors: Actor[] = [];
  for (const side of [-1, 1]) {
    // Traffic keeps right, so the ego's own lane is on side -1 and moves at its pace.
    for (const strip of stripsOf(random, side < 0 ? egoSpeed : random.between(3, 11))) {
      const { makers, offset, gaps, speed = 0, skew = 0.03 } = strip;
      const [velocity, left] = [-side * speed, side * offset];
      // On the inside of a bend a metre of centre line is less than a metre of strip.
      const stretch = Math.max(0.4, 1 - curvature * left);
      const end = MARGIN + (egoSpeed - Math.min(0, velocity)) * seconds;
      for (let along = -MARGIN - Math.max(0, velocity) * seconds + random.between(0, gaps[1]); along < end; ) {
        const thing = choose(makers, random)(random);
        const length = thing.size[0] / stretch;
        const middle = along + length / 2;
        along += length + random.between(...gaps) / stretch;
        if (side < 0 && offset < LANE && Math.abs(middle) < EGO_CLEARANCE + length / 2) continue;
        const turn = (side > 0 !== speed < 0 ? Math.PI : 0) + random.between(-skew, skew);
        const shifted = left + random.between(-0.2, 0.2);
        actors.push({
          ...thing,
          speed: Math.abs(speed),
          at: (t) => place(middle + (velocity * t) / stretch, shifted, turn),
        });
      }
    }
  }
  const egoLeft = -LANE / 2;
  return {
    actors,
    ego: (t) => place((egoSpeed * t + (acceleration * t * t) / 2) / (1 - curvature * egoLeft), egoLeft, 0),
  };
}

/** One side of the street, from the centre line outwards. */
function stripsOf(random: Random, trafficSpeed: number): Strip[] {
  const { bench, bin, building, bush, car, cyclist, fence, kiosk, pedestrian, pole, skip, tree, truck } = things;
  const kerb = LANE + 3.8;
  const yard = kerb + 4.9;
  return [
    {
      makers: [
        [car, 3],
        [truck, 1],
      ],
      offset: LANE / 2,
      gaps: [6, 30],
      speed: trafficSpeed,
    },
    { makers: [[cyclist, 1]], offset: LANE + 0.5, gaps: [3, 28], speed: random.between(2, 6) },
    {
      makers: [
        [car, 6],
        [truck, 1.5],
        [skip, 1.5],
      ],
      offset: LANE + 2.5,
      gaps: [1, 14],
      skew: 0.08,
    },
    {
      makers: [
        [pole, 3],
        [bin, 3],
        [tree, 2],
        [bench, 1.5],
        [pedestrian, 1.5],
      ],
      offset: kerb + 0.6,
      gaps: [1.5, 9],
      skew: 0.4,
    },
    { makers: [[pedestrian, 1]], offset: kerb + 1.8, gaps: [2, 24], speed: random.between(0.8, 1.7), skew: 0.2 },
    { makers: [[pedestrian, 1]], offset: kerb + 2.8, gaps: [2, 30], speed: -random.between(0.8, 1.7), skew: 0.2 },
    {
      makers: [
        [bush, 4],
        [fence, 3],
        [kiosk, 1],
        [tree, 2],
        [car, 1.5],
      ],
      offset: yard,
      gaps: [1, 9],
      skew: 0.25,
    },
    { makers: [[building, 1]], offset: yard + random.between(7, 10), gaps: [0, 8] },
  ];
}

function choose(makers: Strip['makers'], random: Random): Maker {
  let left = random.between(
    0,
    makers.reduce((total, [, weight]) => total + weight, 0),
  );
  for (const [maker, weight] of makers) {
    left -= weight;
    if (left < 0) return maker;
  }
  return makers[0][0];
}

/** An actor's labelled box at one moment, in world coordinates. */
export function boxOf(actor: Actor, seconds: number): Omit<PosedBox, 'velocity'> {
  const { x, y, yaw } = actor.at(seconds);
  const size = actor.size.map((side, axis) => side + (axis < 2 ? BOX_MARGIN : 0)) as Vector;
  return { centre: [x, y, BOX_FLOOR + size[2] / 2], size, rotation: yawQuaternion(yaw) };
}

/** Everything that a ray can hit at one moment, in world coordinates. */
export function solidsAt({ actors }: Street, seconds: number): Solid[] {
  return actors.flatMap((actor) => {
    const { x, y, yaw } = actor.at(seconds);
    const pose = poseOf([x, y, 0], yawQuaternion(yaw));
    return actor.parts.map((part) => ({ ...part, centre: mapPoint(pose, part.centre), yaw }));
  });
}
