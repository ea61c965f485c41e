/** What the supplement holds for any study, whatever its pages show. */
import type { Results } from '../analysis/results.ts';
import { differencesFigure } from '../figures/difference-figures.ts';
import { citedFigure, curveNames, curvesFigure, type Figure, trajectoryFigure } from '../figures/figures.ts';
import { toSvgFile } from '../figures/svg.ts';
import { citedTables } from '../site/cited.ts';
import type { Site } from '../site/context.ts';
import { cellsCsv, executionsCsv, recordsJson } from './data.ts';
import { latexMacros, latexTables } from './latex.ts';
import { uniqueSlugs } from './slugs.ts';
import { scoredViews, standardTables } from './standard-tables.ts';

export interface Download {
  file: string;
  description: string;
  content(): string | Uint8Array;
}

export function downloadsOf({ results, database }: Site): Download[] {
  const slug = uniqueSlugs();
  return [
    {
      file: 'executions.csv',
      description: 'Every fine-tuning, with its seeds, status and metrics',
      content: () => executionsCsv(results),
    },
    {
      file: 'cells.csv',
      description: 'Every cell’s mean and standard deviation, with its unit',
      content: () => cellsCsv(results),
    },
    {
      file: 'records.json',
      description: 'The design, the settings and every execution with its provenance',
      content: () => recordsJson(results),
    },
    {
      file: 'records.sqlite',
      description: 'The database that this site was built from, training steps included',
      content: () => database.$client.serialize(),
    },
    {
      file: 'tables.tex',
      description: 'The tables, for LaTeX with booktabs',
      content: () => latexTables(standardTables(results)),
    },
    {
      file: 'numbers.tex',
      description: 'A LaTeX macro for every mean and difference',
      content: () => latexMacros(results),
    },
    ...standardFigures(results).map((figure) => ({
      file: `${slug(figure.name)}.svg`,
      description: figure.caption[0],
      content: () => toSvgFile(figure, figure.caption.join(' ')),
    })),
  ];
}

function standardFigures(results: Results): Figure[] {
  return [
    ...scoredViews(results).flatMap(({ view, comparisons }) => [
      ...(view.track.checkpoints.length > 0 ? [trajectoryFigure(results, view)] : []),
      ...(comparisons.length > 0 ? [differencesFigure(results, comparisons)] : []),
    ]),
    ...results.design.tracks.flatMap((track) =>
      curveNames(results, track).map((value) => curvesFigure(results, track, value)),
    ),
    ...Object.entries(citedTables()).map(([name, table]) => citedFigure(name, table)),
  ];
}
