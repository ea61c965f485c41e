/** The motion study's figure data. In every panel the agent faces right, and its left is up. */
import { range } from 'd3-array';
import { encode } from 'fast-png';
import type { Layer, Picture } from '../execute/contract.ts';
import type { Example } from './example.ts';
import { resampled } from './polyline.ts';
import { mapViews, tokenViews } from './pretrain/batch.ts';
import { drawAgents, drawMap, MAP_CHANNELS } from './raster/draw.ts';
import { type Forecast, LAST_LANE_TYPE } from './scenario.ts';
import type { PretrainSettings } from './settings.ts';

const SQUARE: Picture['bounds'] = [0, 0, 1, 1];
const MOST_COLUMNS = 64;
const [BEHIND, AHEAD] = [20, 80];

/** What the two sides of the loss are given. */
export function viewsPicture(example: Example, settings: PretrainSettings): Picture {
  const { objective, raster, road } = settings;
  const noise = { seed: 0, batch: 0 };
  if (objective === 'tokens') {
    const [first, second] = tokenViews([example], noise, settings).map((tokens) =>
      tokens.flatMap(({ x, y }) => [x, y]),
    );
    const layers = [layerOf('first view', 'truth', first), layerOf('second view', 'model', second)];
    const bounds: Picture['bounds'] = [-road.reach, -road.reach, road.reach, road.reach];
    return {
      kind: 'picture',
      caption: `Two views of one set of road tokens, ${2 * road.reach} m across.`,
      bounds,
      panels: [{ title: 'Road tokens', layers }],
    };
  }

  const panel = (title: string, image: Float32Array) => ({
    title,
    layers: [],
    image: pngOf(raster.size, (row, column) => {
      const at = ((raster.size - 1 - row) * raster.size + column) * MAP_CHANNELS;
      return [...image.subarray(at, at + MAP_CHANNELS)];
    }),
  });
  const map = drawMap(example, raster);
  const others =
    objective === 'tmcl'
      ? [panel('Its agents: the target in red', agentsInColour(example, settings))]
      : mapViews([example], noise, settings).map((view, i) => panel(['First view', 'Second view'][i], view));
  const caption = `The two inputs that pre-training pairs, for one sample of ${raster.size} px and ${Math.round(raster.size / raster.pixelsPerMetre)} m across.`;
  return { kind: 'picture', caption, bounds: SQUARE, panels: [panel('The map', map), ...others] };
}

export function correlationPicture(matrices: Record<string, Float32Array>): Picture {
  const width = Math.sqrt(Object.values(matrices)[0].length);
  const shown = Math.min(width, MOST_COLUMNS);
  const panels = Object.entries(matrices).map(([title, matrix]) => ({
    title,
    layers: [],
    image: pngOf(shown, (row, column) => {
      const value = matrix[row * width + column];
      return (value > 0 ? [0.7, 0.1, 0.1] : [0.05, 0.3, 0.65]).map(
        (full) => 1 + Math.min(1, Math.abs(value)) * (full - 1),
      );
    }),
  }));
  const caption = `The cross-correlation of two views’ embeddings, for ${shown < width ? `the first ${shown} of ` : ''}their ${width} dimensions: red is +1, white 0 and blue −1.`;
  return { kind: 'picture', caption, bounds: SQUARE, panels };
}

export function modesPicture(pairs: readonly [Example, Forecast][]): Picture {
  const half = (BEHIND + AHEAD) / 2;
  const isInView = (x: number, y: number): boolean => x > -BEHIND && x < AHEAD && Math.abs(y) < half;
  // Each is cut where it leaves the panel.
  const visible = (line: ArrayLike<number>): number[][] => {
    const [points, parts] = [resampled(line, 3), [[]] as number[][]];
    for (const i of range(0, points.length, 2)) {
      if (isInView(points[i], points[i + 1])) parts[parts.length - 1].push(points[i], points[i + 1]);
      else parts.push([]);
    }
    return parts.filter(({ length }) => length > 2);
  };
  const panels = pairs.map(([{ lines, future }, { modes }], i) => {
    const path = range(0, future.length, 3).flatMap((at) =>
      Number.isNaN(future[at]) ? [] : [future[at], future[at + 1]],
    );
    const lanes = lines.filter(({ type }) => type <= LAST_LANE_TYPE).flatMap(({ points }) => visible(points));
    return {
      title: `Validation track ${i + 1}`,
      layers: [
        layerOf('lanes', 'context', [], lanes),
        layerOf(`${modes.length} modes`, 'model', [], modes.flatMap(visible)),
        layerOf('what happened', 'truth', [], visible([0, 0, ...path])),
      ],
    };
  });
  const caption = `Forecasts for the first validation tracks. The agent faces right, and a panel is ${2 * half} m wide.`;
  return { kind: 'picture', caption, bounds: [-BEHIND, -half, AHEAD, half], panels };
}

function layerOf(label: string, role: Layer['role'], points: number[], lines: number[][] = []): Layer {
  const rounded = (values: number[]): number[] => values.map((value) => Math.round(10 * value) / 10);
  return { label, role, points: rounded(points), lines: lines.map(rounded) };
}

function agentsInColour(example: Example, { raster }: PretrainSettings): Float32Array {
  const [boxes, { size, steps }] = [drawAgents(example, raster), raster];
  const isAny = (first: number): boolean => boxes.subarray(first, first + steps).includes(1);
  return Float32Array.from(
    range(size * size).flatMap((pixel) =>
      isAny(2 * steps * pixel) ? [0.7, 0, 0] : isAny(2 * steps * pixel + steps) ? [0, 0, 0] : [1, 1, 1],
    ),
  );
}

/** `colourAt` gives red, green and blue from 0 to 1. */
function pngOf(size: number, colourAt: (row: number, column: number) => number[]): string {
  const data = Uint8Array.from(
    range(size * size).flatMap((i) => colourAt(Math.floor(i / size), i % size)),
    (value) => Math.round(255 * value),
  );
  return Buffer.from(encode({ width: size, height: size, channels: 3, data })).toString('base64');
}
