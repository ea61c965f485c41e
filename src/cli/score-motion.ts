import type { Format } from '../../runner/motion/scenario.ts';
import { type MotionSubmission, scoreMotion } from '../../runner/motion/scoring.ts';
import { print, tableLines } from './print.ts';

export async function scoreForecasts(format: Format, options: MotionSubmission & { json?: boolean }): Promise<void> {
  const scores = await scoreMotion(format, options);
  const { scored, without_future, ...metrics } = scores;
  const rows = Object.entries(metrics).map(([name, value]) => ({
    entries: [{ text: name }, { text: value?.toFixed(4) ?? '–' }],
  }));
  const notes = [`Tracks scored: ${scored}. Left out for want of a future: ${without_future}.`];
  print(options, scores, () => tableLines({ head: ['Metric', 'Value'], rows, notes }));
}
