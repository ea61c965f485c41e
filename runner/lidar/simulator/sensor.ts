import type { Random } from '../../random.ts';
import { originOf, type Transform, type Vector, yawOf } from '../geometry.ts';
import { ONCE_MOUNT } from '../once/reader.ts';
import { MAX_INTENSITY, POINT_WIDTH } from '../points.ts';
import { INTERSECT, type Solid } from './solids.ts';

/** A spinning LiDAR, mounted level. */
export interface Sensor {
  beams: number;
  /** Firings per turn. */
  columns: number;
  /** Of the lowest and the highest beam, in radians. */
  elevations: [number, number];
  position: Vector;
  yaw: number;
  maxRange: number;
  /** Standard deviation of a range, in metres. */
  noise: number;
  /** The share of returns that are lost. */
  dropout: number;
}

const DEGREE = Math.PI / 180;
const ROAD_REFLECTIVITY = 0.06;

/** The beams and mounting of the nuScenes car, whose sensor has x to the right and y forward. */
export function nuScenesSensor(columns: number): Sensor {
  return {
    beams: 32,
    columns,
    elevations: [-30.67 * DEGREE, 10.67 * DEGREE],
    position: [0.94, 0, 1.84],
    yaw: -Math.PI / 2,
    maxRange: 50,
    noise: 0.02,
    dropout: 0.05,
  };
}

/** ONCE's 40 beams, spread evenly between the elevations found in its scans. */
export function onceSensor(columns: number): Sensor {
  return {
    ...nuScenesSensor(columns),
    ...ONCE_MOUNT,
    beams: 40,
    elevations: [-25 * DEGREE, 15 * DEGREE],
    maxRange: 80,
  };
}

/** One turn of the sensor at `pose`, over a flat road, as the content of a point file. */
export function scan(sensor: Sensor, pose: Transform, solids: readonly Solid[], random: Random): Float32Array {
  const { beams, columns, elevations } = sensor;
  const [origin, heading, pitch] = [originOf(pose), yawOf(pose), (2 * Math.PI) / columns];
  const angles = Float64Array.from(
    { length: beams },
    (_, i) => elevations[0] + ((elevations[1] - elevations[0]) * i) / (beams - 1),
  );
  const [level, rise] = [angles.map(Math.cos), angles.map(Math.sin)];
  const ranges = new Float64Array(columns * beams).fill(Number.POSITIVE_INFINITY);
  const reflectivities = new Float32Array(columns * beams).fill(ROAD_REFLECTIVITY);
  for (let ray = 0; ray < ranges.length; ray++) {
    if (rise[ray % beams] < 0) ranges[ray] = -origin[2] / rise[ray % beams];
  }

  for (const { shape, centre, size, yaw, reflectivity, porosity } of solids) {
    const [x, y] = [origin[0] - centre[0], origin[1] - centre[1]];
    const [distance, radius] = [Math.hypot(x, y), Math.hypot(size[0], size[1]) / 2];
    if (distance - radius > sensor.maxRange) continue;
    // Only the columns that can touch the circle around the solid are cast at it.
    const spread = distance > radius ? Math.asin(radius / distance) : Math.PI;
    const first = Math.ceil((Math.atan2(-y, -x) - heading - spread) / pitch);
    const last = first + Math.min(Math.floor((2 * spread) / pitch), columns - 1);
    const [sx, sy, sz] = size.map((side) => 2 / side);
    const ox = (x * Math.cos(yaw) + y * Math.sin(yaw)) * sx;
    const oy = (y * Math.cos(yaw) - x * Math.sin(yaw)) * sy;
    const oz = (origin[2] - centre[2]) * sz;
    const intersect = INTERSECT[shape];
    for (let column = first; column <= last; column++) {
      const dx = Math.cos(column * pitch + heading - yaw) * sx;
      const dy = Math.sin(column * pitch + heading - yaw) * sy;
      const start = (((column % columns) + columns) % columns) * beams;
      for (let beam = 0; beam < beams; beam++) {
        if (ranges[start + beam] < distance - radius) continue;
        const range = intersect(ox, oy, oz, dx * level[beam], dy * level[beam], sz * rise[beam]);
        if (range >= ranges[start + beam] || (porosity > 0 && random.chance(porosity))) continue;
        ranges[start + beam] = range;
        reflectivities[start + beam] = reflectivity;
      }
    }
  }

  const points = new Float32Array(ranges.length * POINT_WIDTH);
  let length = 0;
  for (let column = 0; column < columns; column++) {
    const [cos, sin] = [Math.cos(column * pitch), Math.sin(column * pitch)];
    for (let beam = 0, ray = column * beams; beam < beams; beam++, ray++) {
      if (ranges[ray] > sensor.maxRange || random.chance(sensor.dropout)) continue;
      const range = ranges[ray] + sensor.noise * random.normal();
      points[length++] = range * level[beam] * cos;
      points[length++] = range * level[beam] * sin;
      points[length++] = range * rise[beam];
      points[length++] = Math.round(MAX_INTENSITY * reflectivities[ray] * random.between(0.7, 1.3));
      points[length++] = beam;
    }
  }
  return points.subarray(0, length);
}
