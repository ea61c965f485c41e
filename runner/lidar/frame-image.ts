import { createCanvas } from '@napi-rs/canvas';
import { mapPoint } from './geometry.ts';
import { POINT_WIDTH, readPoints } from './points.ts';
import { boxIn, type Frame, worldToEgo } from './scene.ts';

const PIXELS = 1200;
const REACH = 45;
const RING_SPACING = 10;

/** A PNG of a keyframe from above: the vehicle faces up, points are coloured by height, and rings are 10 m apart. */
export function drawFrame(root: string, frame: Frame): Buffer {
  const canvas = createCanvas(PIXELS, PIXELS);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#101418';
  pen.fillRect(0, 0, PIXELS, PIXELS);
  const scale = PIXELS / (2 * REACH);
  pen.setTransform(0, -scale, -scale, 0, PIXELS / 2, PIXELS / 2);
  pen.lineWidth = 1.5 / scale;

  pen.strokeStyle = '#2a323b';
  for (let radius = RING_SPACING; radius < REACH * Math.SQRT2; radius += RING_SPACING) {
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.stroke();
  }

  const [{ mount }] = frame.sweeps;
  const points = readPoints(root, frame.sweeps[0]);
  for (let i = 0; i < points.length; i += POINT_WIDTH) {
    const [x, y, z] = mapPoint(mount, [points[i], points[i + 1], points[i + 2]]);
    const height = Math.min(1, Math.max(0, z / 3));
    pen.fillStyle = `hsl(${215 - 150 * height}, 70%, ${38 + 35 * height}%)`;
    pen.fillRect(x - 1 / scale, y - 1 / scale, 2 / scale, 2 / scale);
  }

  for (const annotation of frame.annotations) {
    const { centre, size, yaw } = boxIn(worldToEgo(frame), annotation);
    pen.save();
    pen.translate(centre[0], centre[1]);
    pen.rotate(yaw);
    pen.strokeStyle = annotation.lidarPoints !== 0 ? '#ff7a59' : '#6b5a56';
    pen.beginPath();
    pen.rect(-size[0] / 2, -size[1] / 2, size[0], size[1]);
    pen.moveTo(0, 0);
    pen.lineTo(size[0] / 2, 0);
    pen.stroke();
    pen.restore();
  }
  return canvas.toBuffer('image/png');
}
