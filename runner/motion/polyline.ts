/** Lines given as x, y, x, y, … */

export type Point = [x: number, y: number];
/** A place and the direction of its x axis. */
export type Pose = readonly [x: number, y: number, heading: number];

export function lengthOf(line: ArrayLike<number>): number {
  let length = 0;
  for (let i = 2; i < line.length; i += 2) length += Math.hypot(line[i] - line[i - 2], line[i + 1] - line[i - 1]);
  return length;
}

/** The point so far along a line, or its last. */
export function pointAt(line: ArrayLike<number>, distance: number): Point {
  for (let i = 2, left = distance; i < line.length; i += 2) {
    const [dx, dy] = [line[i] - line[i - 2], line[i + 1] - line[i - 1]];
    const length = Math.hypot(dx, dy);
    if (left < length) return [line[i - 2] + (dx * left) / length, line[i - 1] + (dy * left) / length];
    left -= length;
  }
  return [line[line.length - 2], line[line.length - 1]];
}

/** A point every `spacing` along a line, and its last. */
export function resampled(line: ArrayLike<number>, spacing: number): number[] {
  const points: number[] = [];
  for (let i = 2, next = 0; i < line.length; i += 2) {
    const dx = line[i] - line[i - 2];
    const dy = line[i + 1] - line[i - 1];
    const length = Math.sqrt(dx * dx + dy * dy);
    for (; next < length; next += spacing)
      points.push(line[i - 2] + (dx * next) / length, line[i - 1] + (dy * next) / length);
    next -= length;
  }
  points.push(line[line.length - 2], line[line.length - 1]);
  return points;
}

/** World points as seen from a pose. */
export function intoFrame([x, y, heading]: Pose, line: ArrayLike<number>): number[] {
  const moved = Array.from(line, (value, i) => value - (i % 2 ? y : x));
  return outOfFrame([0, 0, -heading], moved);
}

export function outOfFrame([x, y, heading]: Pose, line: ArrayLike<number>): number[] {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const points: number[] = [];
  for (let i = 0; i < line.length; i += 2)
    points.push(x + line[i] * cos - line[i + 1] * sin, y + line[i] * sin + line[i + 1] * cos);
  return points;
}
