/** The places of the `count` highest scores above `floor`, best first; of equal ones, the earlier. */
export function bestScores(scores: Float32Array, count: number, floor: number): number[] {
  const least = scores.length > count ? scores.toSorted()[scores.length - count] : floor;
  const places: number[] = [];
  for (let at = 0; at < scores.length; at++) if (scores[at] > floor && scores[at] >= least) places.push(at);
  return places.sort((a, b) => scores[b] - scores[a]).slice(0, count);
}
