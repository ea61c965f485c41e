import { compose, originOf, type Transform, yawOf } from '../geometry.ts';
import type { Frame } from '../scene.ts';

/** The vehicle's motion from one frame to another, in the axes of the model's frame. */
export interface Action {
  dx: number;
  dy: number;
  turn: number;
}

/** Wavelengths in metres, doubling from this one, at which dx and dy are written as a sine and a cosine. */
const SHORTEST_WAVE = 1;
const WAVES = 8;
export const ACTION_WIDTH = 4 * WAVES + 2;

export function actionBetween(from: Frame, to: Frame, view: Transform): Action {
  const [start, end] = [from, to].map(({ sweeps }) => compose(view, sweeps[0].ego));
  const [a, b] = [originOf(start), originOf(end)];
  return { dx: b[0] - a[0], dy: b[1] - a[1], turn: yawOf(end) - yawOf(start) };
}

export function encodeAction({ dx, dy, turn }: Action): number[] {
  return [
    ...sinusoids(dx, WAVES, SHORTEST_WAVE),
    ...sinusoids(dy, WAVES, SHORTEST_WAVE),
    Math.sin(turn),
    Math.cos(turn),
  ];
}

export function sinusoids(value: number, waves: number, shortest: number): number[] {
  return Array.from({ length: waves }, (_, i) => (2 * Math.PI * value) / (shortest * 2 ** i)).flatMap((phase) => [
    Math.sin(phase),
    Math.cos(phase),
  ]);
}
