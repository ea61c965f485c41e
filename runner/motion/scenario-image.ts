import { createCanvas } from '@napi-rs/canvas';
import { LAST_LANE_TYPE, type Scenario } from './scenario.ts';

const PIXELS = 1200;
const REACH = 90;

/** A PNG of a scenario around its first scored track, north up: pasts are solid, futures dashed, and scored tracks orange. */
export function drawScenario({ lines, tracks, scored, now }: Scenario): Buffer {
  const canvas = createCanvas(PIXELS, PIXELS);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#101418';
  pen.fillRect(0, 0, PIXELS, PIXELS);
  const { x = 0, y = 0 } = [...scored, ...tracks].map(({ states }) => states[now]).find(Boolean) ?? {};
  const scale = PIXELS / (2 * REACH);
  pen.setTransform(scale, 0, 0, -scale, PIXELS / 2, PIXELS / 2);
  pen.lineWidth = 1.5 / scale;
  const stroke = (points: readonly number[], colour: string, dash: number[] = []): void => {
    pen.strokeStyle = colour;
    pen.setLineDash(dash);
    pen.beginPath();
    for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i] - x, points[i + 1] - y);
    pen.stroke();
  };

  for (const { type, points } of lines) stroke(points, type <= LAST_LANE_TYPE ? '#2f4a63' : '#6c7682');
  for (const track of tracks) {
    const { states, size } = track;
    const colour = scored.includes(track) ? '#ff7a59' : '#7fd1b9';
    const pathOf = (part: typeof states): number[] => part.flatMap((state) => (state ? [state.x, state.y] : []));
    stroke(pathOf(states.slice(0, now + 1)), colour);
    stroke(pathOf(states.slice(now)), colour, [0.8, 0.8]);
    const state = states[now];
    if (!state) continue;
    pen.save();
    pen.translate(state.x - x, state.y - y);
    pen.rotate(state.heading);
    pen.fillStyle = colour;
    pen.fillRect(-size[0] / 2, -size[1] / 2, size[0], size[1]);
    pen.restore();
  }
  return canvas.toBuffer('image/png');
}
