import { mat4, quat, vec3 } from 'gl-matrix';

export type Vector = [x: number, y: number, z: number];
/** Scalar first, as nuScenes stores it. */
export type Quaternion = [w: number, x: number, y: number, z: number];
/** An affine map as a column-major 4x4 matrix. Plain arrays, because float32 would blur world coordinates. */
export type Transform = number[];

export const IDENTITY: Transform = mat4.identity([]) as Transform;

export function poseOf(translation: Vector, [w, x, y, z]: Quaternion): Transform {
  return mat4.fromRotationTranslation([], quat.normalize([], [x, y, z, w]), translation) as Transform;
}

export function scaling(factors: Vector): Transform {
  return mat4.fromScaling([], factors) as Transform;
}

/** The map that applies the last of `transforms` first. */
export function compose(...transforms: Transform[]): Transform {
  return transforms.reduce((outer, inner) => mat4.multiply([], outer, inner) as Transform);
}

export function invert(transform: Transform): Transform {
  return mat4.invert([], transform) as Transform;
}

export function mapPoint(transform: Transform, point: Vector): Vector {
  return vec3.transformMat4([], point, transform) as Vector;
}

/** Maps a direction or a velocity, which translation leaves alone. */
export function mapVector(m: Transform, [x, y, z]: Vector): Vector {
  return [m[0] * x + m[4] * y + m[8] * z, m[1] * x + m[5] * y + m[9] * z, m[2] * x + m[6] * y + m[10] * z];
}

export function originOf(transform: Transform): Vector {
  return [transform[12], transform[13], transform[14]];
}

/** The heading of a frame's x axis, counter-clockwise from +x. */
export function yawOf(transform: Transform): number {
  return Math.atan2(transform[1], transform[0]);
}

/** Of a rigid transform. */
export function rotationOf(transform: Transform): Quaternion {
  const [x, y, z, w] = mat4.getRotation([], transform);
  return [w, x, y, z];
}

/** How much a similarity transform stretches lengths. */
export function scaleOf(transform: Transform): number {
  return Math.hypot(transform[0], transform[1], transform[2]);
}

export function yawQuaternion(yaw: number): Quaternion {
  return [Math.cos(yaw / 2), 0, 0, Math.sin(yaw / 2)];
}

/** The angle within half a period of zero. */
export function wrapAngle(angle: number, period = 2 * Math.PI): number {
  return angle - period * Math.floor(angle / period + 0.5);
}

/** A test for lying in a box, faces included. `pose` takes the box's own frame to that of the points. */
export function insideBox(
  pose: Transform,
  [length, width, height]: Vector,
): (x: number, y: number, z: number) => boolean {
  const m = invert(pose);
  return (x, y, z) =>
    Math.abs(m[0] * x + m[4] * y + m[8] * z + m[12]) <= length / 2 &&
    Math.abs(m[1] * x + m[5] * y + m[9] * z + m[13]) <= width / 2 &&
    Math.abs(m[2] * x + m[6] * y + m[10] * z + m[14]) <= height / 2;
}
