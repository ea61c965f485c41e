/** What was and was not replicated in a view, and so what its intervals can speak for. */
import { extent } from 'd3-array';
import { counted, formatNumber } from '../../common/words.ts';
import type { Results, View } from './results.ts';
import { noiseBand, referenceSummaries, type Spread, splitVariance } from './variance.ts';

export interface Level {
  name: string;
  meaning: string;
  isMeasured: boolean;
  finding: string;
}

export function levelsOf(results: Results, view: View): { levels: Level[]; notes: string[] } {
  const cells = referenceSummaries(results, view);
  const split = splitVariance(cells);
  const runs = cells.flatMap(({ summary }) => summary.runs);
  const { decimals, label } = view.metric;
  const span = (counts: number[], noun: string): string => {
    const [low = 0, high = 0] = extent(counts);
    return low === high ? counted(high, noun) : `${low} to ${counted(high, noun)}`;
  };
  const adds = ({ sd, df }: Spread, includes?: string): string =>
    `Its standard deviation is estimated at ${formatNumber(sd, decimals)} ${label}, on ${counted(df, 'degree of freedom', 'degrees of freedom')}${includes ? `, and includes that of ${includes}` : ''}.`;

  const repeats = runs.flatMap(({ seeds }) => seeds.map((seed) => seed.repeats.length));
  const runCounts = cells.filter(({ arm }) => arm.role !== 'reference').map(({ summary }) => summary.runs.length);
  const levels: Level[] = [
    {
      name: 'Repeat',
      meaning: 'The same fine-tuning, run again with the same seeds.',
      isMeasured: split.repeat !== undefined,
      finding: split.repeat
        ? `There ${repeats.length > 1 ? 'are' : 'is'} ${span(repeats, 'execution')} per seed. ${adds(split.repeat)}`
        : 'No execution was repeated.',
    },
    {
      name: 'Fine-tuning seed',
      meaning: 'The same checkpoint, fine-tuned with another seed.',
      isMeasured: split.seed !== undefined,
      finding: split.seed
        ? `There are ${span(
            runs.map(({ seeds }) => seeds.length),
            'seed',
          )} per checkpoint. ${adds(split.seed, split.repeat ? undefined : 'repeats')}`
        : 'No checkpoint was fine-tuned with a second seed.',
    },
    {
      name: 'Pre-training run',
      meaning: 'The same arm, pre-trained again with another seed.',
      isMeasured: split.run !== undefined,
      finding: split.run
        ? `There are ${span(runCounts, 'run')} per arm. ${adds(split.run, split.seed ? undefined : 'fine-tuning seeds')}`
        : 'Each arm was pre-trained once, so every verdict is about the checkpoints compared and none is about an arm.',
    },
  ];

  const band = noiseBand(cells.map(({ summary }) => summary));
  const notes = [
    ...(band
      ? [
          `Two single fine-tunings with different seeds typically differ by ${formatNumber(Math.SQRT2 * band.sd, decimals)} ${label}; a difference with no interval is set against that.`,
        ]
      : []),
    ...(cells.some(({ summary }) => summary.isCrossed)
      ? [
          'The same fine-tuning seeds serve under several pre-training runs, so the intervals over runs hold only given these fine-tuning seeds.',
        ]
      : []),
    ...(cells.some(({ summary }) => summary.hasUnknownSeeds)
      ? ['Some executions state no seed. Each is taken to have had its own, and none is paired.']
      : []),
    'Every interval is conditional on the labelled subset and the validation data, neither of which was varied.',
  ];
  return { levels, notes };
}
