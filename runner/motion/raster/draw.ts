/** The agent-centred raster. An image is rows of pixels, each with its channels; x runs along a row and y down the rows. */
import { range } from 'd3-array';
import { type Example, PAST_STEPS } from '../example.ts';
import type { Signal } from '../scenario.ts';
import type { SharedSettings } from '../settings.ts';

type Raster = SharedSettings['raster'];

export const MAP_CHANNELS = 3;
const SIGNAL_COLOURS: Record<Signal, number[]> = { stop: [1, 0, 0], caution: [1, 211 / 255, 0], go: [0, 1, 0] };

/** The target's boxes, oldest first, then everyone else's. */
export function agentChannels({ steps }: Raster): number {
  return 2 * steps;
}

/** The target stands a quarter of the way along, half way down. */
function pixelOf({ size, pixelsPerMetre }: Raster, metres: number, axis: number): number {
  return size / (axis === 0 ? 4 : 2) + pixelsPerMetre * metres;
}

/** One-pixel lines on white, in a shade of red for each type, or in the colour of a lane's signal. */
export function drawMap({ lines }: Pick<Example, 'lines'>, raster: Raster): Float32Array {
  const { size } = raster;
  const image = new Float32Array(size * size * MAP_CHANNELS).fill(1);
  for (const { type, signal, points } of lines) {
    const [red, green, blue] = signal ? SIGNAL_COLOURS[signal] : [Math.floor(1 + 12.7 * type) / 255, 0, 0];
    for (let i = 0, last = points.length - 2; i < Math.max(last, 1); i += 2) {
      const column = pixelOf(raster, points[i], 0);
      const row = pixelOf(raster, points[i + 1], 1);
      const across = pixelOf(raster, points[Math.min(i + 2, last)], 0) - column;
      const down = pixelOf(raster, points[Math.min(i + 2, last) + 1], 1) - row;
      const steps = Math.max(1, Math.ceil(Math.max(Math.abs(across), Math.abs(down))));
      for (let step = 0; step <= steps; step++) {
        const x = Math.round(column + (across * step) / steps);
        const y = Math.round(row + (down * step) / steps);
        if (x < 0 || x >= size || y < 0 || y >= size) continue;
        const at = (y * size + x) * MAP_CHANNELS;
        image[at] = red;
        image[at + 1] = green;
        image[at + 2] = blue;
      }
    }
  }
  return image;
}

/** Filled boxes, never less than a pixel. A step at which an agent was not seen draws nothing. */
export function drawAgents({ agents }: Pick<Example, 'agents'>, raster: Raster): Float32Array {
  const { size, pixelsPerMetre, steps, stride } = raster;
  const channels = agentChannels(raster);
  const image = new Float32Array(size * size * channels);
  for (const [agent, { past, size: box }] of agents.entries()) {
    const [halfLength, halfWidth] = box.map((side) => (pixelsPerMetre * side) / 2);
    const radius = Math.ceil(Math.hypot(halfLength, halfWidth));
    for (const step of range(steps)) {
      const at = 3 * (PAST_STEPS - 1 - (steps - 1 - step) * stride);
      if (Number.isNaN(past[at])) continue;
      const [column, row] = [pixelOf(raster, past[at], 0), pixelOf(raster, past[at + 1], 1)];
      const [cos, sin, cx, cy] = [Math.cos(past[at + 2]), Math.sin(past[at + 2]), Math.round(column), Math.round(row)];
      for (let y = Math.max(0, cy - radius); y <= Math.min(size - 1, cy + radius); y++) {
        for (let x = Math.max(0, cx - radius); x <= Math.min(size - 1, cx + radius); x++) {
          const isInside =
            Math.abs((x - column) * cos + (y - row) * sin) <= halfLength &&
            Math.abs((y - row) * cos - (x - column) * sin) <= halfWidth;
          if (isInside || (x === cx && y === cy)) image[(y * size + x) * channels + (agent > 0 ? steps : 0) + step] = 1;
        }
      }
    }
  }
  return image;
}

/** [images · patches, patch · patch · channels], with `offset` added to every value. */
export function patchesOf(
  images: readonly Float32Array[],
  { raster: { size }, vit: { patch } }: SharedSettings,
  offset = 0,
): Float32Array {
  const { length } = images[0];
  const run = (patch * length) / size ** 2;
  const patches = new Float32Array(images.length * length);
  let to = 0;
  for (const image of images) {
    for (let top = 0; top < size; top += patch) {
      for (let left = 0; left < size; left += patch) {
        for (let row = top; row < top + patch; row++) {
          const from = ((row * size + left) * run) / patch;
          for (let i = 0; i < run; i++) patches[to++] = image[from + i] + offset;
        }
      }
    }
  }
  return patches;
}

/** White is taken as zero. A layer's bias could do the same, but learns it slowly. */
export const MAP_OFFSET = -1;

/** Each example's map and agents as they are, in patches. */
export function rasterBatch(
  examples: readonly Example[],
  settings: SharedSettings,
): Record<'map' | 'agents', Float32Array> {
  const [maps, agents] = [drawMap, drawAgents].map((draw) => examples.map((example) => draw(example, settings.raster)));
  return { map: patchesOf(maps, settings, MAP_OFFSET), agents: patchesOf(agents, settings) };
}
