/** A random view of a map image: turned, cropped and perhaps mirrored in one resampling, then recoloured and blurred. */
import type { Random } from '../../random.ts';
import type { PretrainSettings } from '../settings.ts';
import { MAP_CHANNELS } from './draw.ts';

type Augmentation = PretrainSettings['augmentation'];

const [STRENGTH, HUE_TURNS] = [0.4, 0.1];
/** The blur's deviation as a share of the image's side: up to 2 pixels in 224. */
const BLUR: [number, number] = [0.1 / 224, 2 / 224];

export function augmentedView(image: Float32Array, size: number, settings: Augmentation, random: Random): Float32Array {
  const view = resample(image, size, settings, random);
  if (random.chance(settings.jitter)) jitter(view, random);
  if (random.chance(settings.grey)) toGrey(view);
  return random.chance(settings.blur) ? blurred(view, size, size * random.between(...BLUR)) : view;
}

/** Bilinear. What a turn brings in from outside the image is black. */
function resample(
  image: Float32Array,
  size: number,
  { rotation, minArea, flip }: Augmentation,
  random: Random,
): Float32Array {
  const [turn, area] = [random.between(-rotation, rotation), random.between(minArea, 1)];
  // The aspect ratio lies between 3:4 and 4:3, as far as a crop of this area still fits.
  const stretch = Math.exp(Math.min(Math.log(4 / 3), -Math.log(area)) * random.between(-0.5, 0.5));
  const [width, height] = [Math.sqrt(area) * stretch, Math.sqrt(area) / stretch];
  const [left, top] = [width, height].map((side) => size * (1 - side) * random.between(-0.5, 0.5));
  const [sign, cos, sin, middle] = [random.chance(flip) ? -1 : 1, Math.cos(turn), Math.sin(turn), (size - 1) / 2];

  const view = new Float32Array(image.length);
  for (let row = 0, at = 0; row < size; row++) {
    for (let column = 0; column < size; column++, at += MAP_CHANNELS) {
      const u = left + width * (column - middle);
      // Mirrored about the direction of travel, as a photograph is about the vertical.
      const v = top + sign * height * (row - middle);
      const x = middle + u * cos - v * sin;
      const y = middle + u * sin + v * cos;
      if (x < -0.5 || x > size - 0.5 || y < -0.5 || y > size - 0.5) continue;
      const x0 = Math.min(size - 2, x | 0);
      const y0 = Math.min(size - 2, y | 0);
      const s = clipped(x - x0);
      const t = clipped(y - y0);
      for (let channel = 0, above = (y0 * size + x0) * MAP_CHANNELS; channel < MAP_CHANNELS; channel++, above++) {
        const below = above + size * MAP_CHANNELS;
        view[at + channel] =
          (1 - t) * ((1 - s) * image[above] + s * image[above + MAP_CHANNELS]) +
          t * ((1 - s) * image[below] + s * image[below + MAP_CHANNELS]);
      }
    }
  }
  return view;
}

/** Brightness, contrast, saturation, then hue. The first three move each pixel from a grey by a factor of its distance. */
function jitter(view: Float32Array, random: Random): void {
  const [brightness, contrast, saturation] = [0, 1, 2].map(() => random.between(1 - STRENGTH, 1 + STRENGTH));
  const meanGrey = brighten(view, brightness);
  // A turn of the colours about the grey axis.
  const angle = 2 * Math.PI * random.between(-HUE_TURNS, HUE_TURNS);
  const [own, next, last] = [0, 1, 2].map((i) => (1 + 2 * Math.cos(angle + (2 * Math.PI * i) / 3)) / 3);
  for (let at = 0; at < view.length; at += MAP_CHANNELS) {
    let red = blended(view[at], meanGrey, contrast);
    let green = blended(view[at + 1], meanGrey, contrast);
    let blue = blended(view[at + 2], meanGrey, contrast);
    const grey = luma(red, green, blue);
    red = blended(red, grey, saturation);
    green = blended(green, grey, saturation);
    blue = blended(blue, grey, saturation);
    view[at] = clipped(own * red + next * green + last * blue);
    view[at + 1] = clipped(own * green + next * blue + last * red);
    view[at + 2] = clipped(own * blue + next * red + last * green);
  }
}

/** Returns the mean grey of the result. */
function brighten(view: Float32Array, factor: number): number {
  let total = 0;
  for (let at = 0; at < view.length; at += MAP_CHANNELS) {
    view[at] = clipped(factor * view[at]);
    view[at + 1] = clipped(factor * view[at + 1]);
    view[at + 2] = clipped(factor * view[at + 2]);
    total += luma(view[at], view[at + 1], view[at + 2]);
  }
  return (MAP_CHANNELS * total) / view.length;
}

function toGrey(view: Float32Array): void {
  for (let at = 0; at < view.length; at += MAP_CHANNELS)
    view[at] = view[at + 1] = view[at + 2] = clipped(luma(view[at], view[at + 1], view[at + 2]));
}

function blended(value: number, grey: number, factor: number): number {
  return clipped(grey + factor * (value - grey));
}

function blurred(view: Float32Array, size: number, sigma: number): Float32Array {
  const radius = Math.ceil(3 * sigma);
  const bell = Float64Array.from({ length: 2 * radius + 1 }, (_, i) => Math.exp(-(((i - radius) / sigma) ** 2) / 2));
  const total = bell.reduce((a, b) => a + b);
  return [MAP_CHANNELS, size * MAP_CHANNELS].reduce((source, stride) => {
    const result = new Float32Array(source.length);
    for (let at = 0; at < source.length; at++) {
      const position = Math.floor(at / stride) % size;
      let sum = 0;
      for (let i = -radius; i <= radius; i++)
        sum += bell[i + radius] * source[at + stride * (Math.max(0, Math.min(size - 1, position + i)) - position)];
      result[at] = sum / total;
    }
    return result;
  }, view);
}

function luma(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** Into 0 to 1, with no branch to mispredict. */
function clipped(value: number): number {
  return (Math.abs(value) - Math.abs(value - 1) + 1) / 2;
}
