/** Part of every recipe. test/lidar/training.test.ts fails when a change moves the losses and so calls for a new one. */
export const REVISIONS = {
  rendering: 'rendering-2',
  detector: 'detector-2',
  audit: 'audit-1',
  cost: 'cost-1',
  representation: 'representation-2',
  pictures: 'pictures-1',
};

export type TrainerName = keyof typeof REVISIONS;
