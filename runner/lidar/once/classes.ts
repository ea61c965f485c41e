export const ONCE_CLASSES = ['Car', 'Bus', 'Truck', 'Pedestrian', 'Cyclist'] as const;
export type OnceClass = (typeof ONCE_CLASSES)[number];

/** What the metric scores, and the 3D IoU that a match must exceed. */
export const MIN_OVERLAPS = { Vehicle: 0.7, Pedestrian: 0.3, Cyclist: 0.5 } as const;
export type ScoredClass = keyof typeof MIN_OVERLAPS;

export function scoredClassOf(name: string): ScoredClass {
  return name === 'Pedestrian' || name === 'Cyclist' ? name : 'Vehicle';
}
