/** Part of every recipe. test/motion/training.test.ts fails when a change moves the losses and so calls for a new one. */
export const REVISIONS = { views: 'views-2', forecaster: 'forecaster-2' };
