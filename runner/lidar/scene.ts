/** A recording as the trainers see it, whatever layout it was read from. All of it survives a trip through JSON. */
import {
  compose,
  invert,
  mapVector,
  originOf,
  poseOf,
  type Quaternion,
  scaleOf,
  type Transform,
  type Vector,
  yawOf,
} from './geometry.ts';

export type Layout = 'nuscenes' | 'once';

export interface Recording {
  scenes: Scene[];
  isSimulated: boolean;
}

export interface Scene {
  name: string;
  /** They may be made as they are asked for, and then can be gone through only once. */
  frames: Iterable<Frame>;
}

/** A keyframe. */
export interface Frame {
  token: string;
  /** Without one, it cannot be set in the same world as any other frame. */
  hasPose: boolean;
  /** Its own sweep, then the earlier ones that are aggregated with it, newest first. */
  sweeps: Sweep[];
  annotations: Annotation[];
}

export interface Sweep {
  layout: Layout;
  /** Relative to the data folder. */
  file: string;
  microseconds: number;
  /** Vehicle to world. The vehicle's x axis points forward and its z is 0 on the road. */
  ego: Transform;
  /** Sensor to vehicle. */
  mount: Transform;
}

export interface PosedBox {
  centre: Vector;
  /** Length, width, height. */
  size: Vector;
  rotation: Quaternion;
  /** Over the ground; null where the track is too short or too broken to tell. */
  velocity: Vector | null;
}

/** A labelled box in world coordinates. */
export interface Annotation extends PosedBox {
  token: string;
  category: string;
  attributes: string[];
  /** Null where the layout does not say. */
  lidarPoints: number | null;
  radarPoints: number;
}

/** An upright box in some frame. */
export interface Box extends Omit<PosedBox, 'rotation'> {
  yaw: number;
}

export function sensorToWorld({ ego, mount }: Sweep): Transform {
  return compose(ego, mount);
}

/** World to the vehicle at a keyframe: the frame in which models work. */
export function worldToEgo(frame: Frame): Transform {
  return invert(frame.sweeps[0].ego);
}

/** A box as seen through `view`, a map that may also mirror and scale. */
export function boxIn(view: Transform, { centre, rotation, size, velocity }: PosedBox): Box {
  const pose = compose(view, poseOf(centre, rotation));
  return {
    centre: originOf(pose),
    size: size.map((side) => side * scaleOf(view)) as Vector,
    yaw: yawOf(pose),
    velocity: velocity && mapVector(view, velocity),
  };
}
