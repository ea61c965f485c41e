/** The ten detection classes, and how far from the vehicle each is scored, in metres. */
export const CLASS_RANGES = {
  car: 50,
  truck: 50,
  bus: 50,
  trailer: 50,
  construction_vehicle: 50,
  pedestrian: 40,
  motorcycle: 40,
  bicycle: 40,
  traffic_cone: 30,
  barrier: 30,
} as const;

export type DetectionClass = keyof typeof CLASS_RANGES;
export const DETECTION_CLASSES = Object.keys(CLASS_RANGES) as DetectionClass[];

export const ATTRIBUTES = [
  'pedestrian.moving',
  'pedestrian.sitting_lying_down',
  'pedestrian.standing',
  'cycle.with_rider',
  'cycle.without_rider',
  'vehicle.moving',
  'vehicle.parked',
  'vehicle.stopped',
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const BICYCLE_RACK = 'static_object.bicycle_rack';

const CLASS_OF_CATEGORY = new Map<string, DetectionClass>([
  ['vehicle.car', 'car'],
  ['vehicle.truck', 'truck'],
  ['vehicle.bus.bendy', 'bus'],
  ['vehicle.bus.rigid', 'bus'],
  ['vehicle.trailer', 'trailer'],
  ['vehicle.construction', 'construction_vehicle'],
  ['human.pedestrian.adult', 'pedestrian'],
  ['human.pedestrian.child', 'pedestrian'],
  ['human.pedestrian.construction_worker', 'pedestrian'],
  ['human.pedestrian.police_officer', 'pedestrian'],
  ['vehicle.motorcycle', 'motorcycle'],
  ['vehicle.bicycle', 'bicycle'],
  ['movable_object.trafficcone', 'traffic_cone'],
  ['movable_object.barrier', 'barrier'],
]);

/** Undefined for a category that the benchmark does not score. */
export function classOf(category: string): DetectionClass | undefined {
  return CLASS_OF_CATEGORY.get(category);
}

export function isCycle(name: DetectionClass): boolean {
  return name === 'bicycle' || name === 'motorcycle';
}

/** The attribute that a class and a speed in m/s suggest, for a detector that predicts none. */
export function likelyAttribute(name: DetectionClass, speed: number): Attribute | '' {
  const isMoving = speed > 0.2;
  if (name === 'barrier' || name === 'traffic_cone') return '';
  if (name === 'pedestrian') return isMoving ? 'pedestrian.moving' : 'pedestrian.standing';
  if (isCycle(name)) return isMoving ? 'cycle.with_rider' : 'cycle.without_rider';
  if (isMoving) return 'vehicle.moving';
  return name === 'bus' ? 'vehicle.stopped' : 'vehicle.parked';
}
