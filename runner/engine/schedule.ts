/** The optimiser's values that change from step to step. */
export interface Scheduled {
  learningRate: number;
  /** Adam's β1. */
  momentum: number;
}

export interface Cycle {
  /** The peak. */
  learningRate: number;
  /** The share of the steps over which the rate rises. With none, the cycle is a cosine decay. */
  warmup: number;
  /** Adam's β1 at the two ends, and at the peak. */
  beta1: readonly [number, number];
}

/** OpenPCDet's one cycle: a cosine from a tenth of the peak up, then down to almost nothing; momentum moves against it. */
export function oneCycle(progress: number, { learningRate: peak, warmup, beta1: [high, low] }: Cycle): Scheduled {
  if (progress < warmup) {
    const phase = progress / warmup;
    return { learningRate: cosine(peak / 10, peak, phase), momentum: cosine(high, low, phase) };
  }
  const phase = (progress - warmup) / (1 - warmup);
  return { learningRate: cosine(peak, peak / 1e5, phase), momentum: cosine(low, high, phase) };
}

function cosine(from: number, to: number, phase: number): number {
  return to + ((from - to) * (1 + Math.cos(Math.PI * phase))) / 2;
}
