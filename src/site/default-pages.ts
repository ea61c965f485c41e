import { compare } from '../analysis/comparison.ts';
import type { Results } from '../analysis/results.ts';
import { viewLabel } from '../analysis/wording.ts';

/** The pages of a study that has none of its own, as MDX by file name. */
export function defaultPages(results: Results): Record<string, string> {
  const { design } = results;
  // Every name goes in as a string expression, so that it stays text whatever it holds.
  const literal = (value: string): string => `{${JSON.stringify(value)}}`;
  const page = (head: Record<string, string | number>, ...blocks: string[]): string =>
    `${['---', ...Object.entries(head).map(([key, value]) => `${key}: ${JSON.stringify(value)}`), '---'].join('\n')}\n\n${blocks.join('\n\n')}\n`;
  const when = (condition: boolean, ...blocks: string[]): string[] => (condition ? blocks : []);
  const views = results.views().map((view) => ({
    ...view,
    heading: when(results.views().length > 1, `<h2>${literal(viewLabel(view))}</h2>`),
    props: `track=${literal(view.track.name)} protocol=${literal(view.protocol.name)}`,
  }));
  const pretrained = design.tracks.filter((track) =>
    design.arms.some((arm) => results.pretraining(track, arm).executions.length > 0),
  );

  return {
    'index.mdx': page(
      { navigation: 'Ladder' },
      '<Ladder />',
      ...when(design.edges.length > 0, '## Along the ladder'),
      ...views.flatMap((view) =>
        design.edges.flatMap(({ from, to }) => {
          // At the last checkpoint that both arms have.
          const names = { track: view.track.name, protocol: view.protocol.name, a: to, b: from };
          const checkpoint = [undefined, ...view.track.checkpoints].findLast((each) =>
            compare(results, { ...names, checkpoint: each }),
          );
          const reading = `<EdgeReading from=${literal(from)} to=${literal(to)} ${view.props}${checkpoint === undefined ? '' : ` checkpoint={${checkpoint}}`} />`;
          return when(views.length === 1 || compare(results, { ...names, checkpoint }) !== undefined, reading);
        }),
      ),
      '<CiteThis />',
    ),
    'results.mdx': page(
      { title: 'Results', order: 1 },
      ...when(design.primary.length > 0, '## Declared beforehand', '<Comparisons />', '## All results'),
      ...views.flatMap(({ track, heading, props }) => [
        ...heading,
        ...when(track.checkpoints.length > 1, `<Trajectory ${props} />`),
        `<TrajectoryTable ${props} />`,
        ...when(track.checkpoints.length > 1, `<BestCheckpoints ${props} />`),
        ...when(design.arms.length > 1, `<PairedDifferences ${props} />`),
        `<Repeats ${props} />`,
      ]),
      ...when(pretrained.length > 0, '## Pre-training'),
      ...pretrained.flatMap(({ name }) => [
        `<TrainingCurves track=${literal(name)} />`,
        `<Compute track=${literal(name)} />`,
      ]),
    ),
    'uncertainty.mdx': page(
      { title: 'Uncertainty', order: 2 },
      ...views.flatMap(({ heading, props }) => [...heading, `<Uncertainty ${props} />`]),
    ),
  };
}
