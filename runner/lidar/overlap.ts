/** How much two upright boxes overlap. */
import type { Box } from './scene.ts';

export type Upright = Pick<Box, 'centre' | 'size' | 'yaw'>;
type Corner = [x: number, y: number];

export function footprint({ centre: [x, y], size: [length, width], yaw }: Upright): Corner[] {
  const [cos, sin] = [Math.cos(yaw) / 2, Math.sin(yaw) / 2];
  return [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map(([along, across]) => [
    x + along * length * cos - across * width * sin,
    y + along * length * sin + across * width * cos,
  ]);
}

/** The area that two footprints share. */
export function sharedArea(a: Upright, b: Upright): number {
  const dx = a.centre[0] - b.centre[0];
  const dy = a.centre[1] - b.centre[1];
  const reach = (a.size[0] + a.size[1] + b.size[0] + b.size[1]) / 2;
  if (dx * dx + dy * dy >= reach * reach) return 0;

  // In b's own frame, b is four half-planes along the axes; a's footprint is cut by each in turn.
  const [cos, sin] = [Math.cos(b.yaw), Math.sin(b.yaw)];
  let corners = footprint({ centre: [dx * cos + dy * sin, dy * cos - dx * sin, 0], size: a.size, yaw: a.yaw - b.yaw });
  for (const axis of [0, 1]) {
    for (const sign of [1, -1]) corners = clipped(corners, (corner) => b.size[axis] / 2 - sign * corner[axis]);
  }
  const twice = corners.reduce((total, [x, y], i) => {
    const [nextX, nextY] = corners[(i + 1) % corners.length];
    return total + x * nextY - nextX * y;
  }, 0);
  return Math.abs(twice) / 2;
}

/** The part of a convex polygon where `depth` is not negative. */
function clipped(corners: readonly Corner[], depth: (corner: Corner) => number): Corner[] {
  const kept: Corner[] = [];
  for (const [i, from] of corners.entries()) {
    const to = corners[(i + 1) % corners.length];
    const [here, there] = [depth(from), depth(to)];
    if (here >= 0) kept.push(from);
    if (here >= 0 === there >= 0) continue;
    const share = here / (here - there);
    kept.push([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]);
  }
  return kept;
}

export function planarIou(a: Upright, b: Upright): number {
  const shared = sharedArea(a, b);
  return shared > 0 ? shared / (a.size[0] * a.size[1] + b.size[0] * b.size[1] - shared) : 0;
}

export function volumeIou(a: Upright, b: Upright): number {
  const top = Math.min(a.centre[2] + a.size[2] / 2, b.centre[2] + b.size[2] / 2);
  const bottom = Math.max(a.centre[2] - a.size[2] / 2, b.centre[2] - b.size[2] / 2);
  const shared = top > bottom ? (top - bottom) * sharedArea(a, b) : 0;
  const volume = ({ size }: Upright): number => size[0] * size[1] * size[2];
  return shared > 0 ? shared / (volume(a) + volume(b) - shared) : 0;
}
