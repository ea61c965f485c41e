/** Points and boxes as figure data: seen from above with the vehicle facing up, thinned and rounded to keep records small. */
import type { Layer, Picture } from '../execute/contract.ts';
import { evenlySpaced } from '../training/order.ts';
import type { Cloud } from './cloud.ts';
import { footprint, type Upright } from './overlap.ts';
import { POINT_WIDTH } from './points.ts';
import type { SharedSettings } from './settings.ts';

export type Position = readonly [x: number, y: number, ...unknown[]];

/** Of the spots in a square this many wide, each is drawn once. */
const SPOTS_ACROSS = 160;
const MOST_POINTS = 1500;

export function topView(subject: string, panels: Picture['panels'], { grid: { halfWidth } }: SharedSettings): Picture {
  const caption = `${subject}, from above. The vehicle faces up, and a panel is ${2 * halfWidth} m wide.`;
  return { kind: 'picture', caption, bounds: [-halfWidth, -halfWidth, halfWidth, halfWidth], panels };
}

export function positionsOf({ points }: Cloud): Position[] {
  return Array.from({ length: points.length / POINT_WIDTH }, (_, i) => [
    points[i * POINT_WIDTH],
    points[i * POINT_WIDTH + 1],
  ]);
}

export function pointLayer(
  label: string,
  role: Layer['role'],
  positions: readonly Position[],
  { grid }: SharedSettings,
): Layer {
  const spotOf = (value: number): number => Math.floor((SPOTS_ACROSS * value) / (2 * grid.halfWidth));
  const spots = new Map(positions.map((position) => [`${spotOf(position[0])} ${spotOf(position[1])}`, position]));
  return {
    label,
    role,
    points: evenlySpaced([...spots.values()], MOST_POINTS).flatMap((each) => drawn(each, 10)),
    lines: [],
  };
}

export function lineLayer(label: string, role: Layer['role'], lines: readonly Position[][]): Layer {
  return { label, role, points: [], lines: lines.map((line) => line.flatMap((each) => drawn(each, 100))) };
}

/** Each outline ends in a stroke from the middle of its front to its centre. */
export function boxLayer(label: string, role: Layer['role'], boxes: readonly Upright[]): Layer {
  const outlines = boxes.map((box): Position[] => {
    const corners = footprint(box);
    const front: Position = [(corners[0][0] + corners[3][0]) / 2, (corners[0][1] + corners[3][1]) / 2];
    return [front, ...corners, front, box.centre];
  });
  return lineLayer(label, role, outlines);
}

function drawn([x, y]: Position, perMetre: number): number[] {
  return [-y, x].map((value) => Math.round(perMetre * value) / perMetre);
}
