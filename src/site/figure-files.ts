import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digestOf } from '../../common/files.ts';
import { slugOf } from '../downloads/slugs.ts';
import type { Figure } from '../figures/figures.ts';
import { toSvgFile } from '../figures/svg.ts';
import { FIGURES_FOLDER } from './input.ts';

/** Writes a page's figure as a file of its own, and returns its path from the site's root. */
export function publishFigure(figure: Omit<Figure, 'table'>): string {
  const svg = toSvgFile(figure, figure.caption.join(' '));
  const file = `${slugOf(figure.name)}-${digestOf(svg).slice(0, 8)}.svg`;
  mkdirSync(FIGURES_FOLDER, { recursive: true });
  writeFileSync(join(FIGURES_FOLDER, file), svg);
  return `${basename(FIGURES_FOLDER)}/${file}`;
}
