/** Part of every recipe. test/lidar/training.test.ts fails when a change moves the losses and so calls for a new one. */
export const REVISIONS = { pretrain: 'rendering-1', finetune: 'centerpoint-1' };
