/** The optimiser's values that change from step to step. */
export interface Scheduled {
  learningRate: number;
  /** Adam's β1. */
  momentum: number;
}

const RISING_SHARE = 0.4;

/** OpenPCDet's one cycle: a cosine from a tenth of the peak up, then down to almost nothing; momentum moves against it. */
export function oneCycle(step: number, steps: number, peak: number): Scheduled {
  const progress = step / steps;
  if (progress < RISING_SHARE) {
    const phase = progress / RISING_SHARE;
    return { learningRate: cosine(peak / 10, peak, phase), momentum: cosine(0.95, 0.85, phase) };
  }
  const phase = (progress - RISING_SHARE) / (1 - RISING_SHARE);
  return { learningRate: cosine(peak, peak / 1e5, phase), momentum: cosine(0.85, 0.95, phase) };
}

function cosine(from: number, to: number, phase: number): number {
  return to + ((from - to) * (1 + Math.cos(Math.PI * phase))) / 2;
}
