import type { ExecutionRecord } from '../../db/records.ts';
import { recipeOf } from '../analysis/provenance.ts';
import type { Cell, Results } from '../analysis/results.ts';

/** A cell's executions on one page; a large cell goes on over several. */
export interface Section {
  cell: Cell;
  anchor: string;
  executions: ExecutionRecord[];
  isContinued: boolean;
  isComplete: boolean;
}

/** A page is closed once its records, as JSON, pass this length. Its HTML is about twice that. */
const PAGE_LENGTH = 120_000;
const HEADING_LENGTH = 600;

/** Which page of the supplement each cell and execution is on. Links are relative to the site's root. */
export class SupplementIndex {
  readonly pages: Section[][] = [];
  readonly #cells = new Map<Cell, string>();
  readonly #executions = new Map<string, string>();

  constructor(results: Results) {
    let length = Number.POSITIVE_INFINITY;
    for (const [i, cell] of results.cells.entries()) {
      let section: Section | undefined;
      for (const execution of cell.executions) {
        if (length > PAGE_LENGTH) {
          if (section) section.isComplete = false;
          [section, length] = [undefined, 0];
          this.pages.push([]);
        }
        if (!section) {
          section = {
            cell,
            anchor: `cell-${i + 1}`,
            executions: [],
            isContinued: this.#cells.has(cell),
            isComplete: true,
          };
          this.pages[this.pages.length - 1].push(section);
          length += HEADING_LENGTH + JSON.stringify(recipeOf(execution) ?? '').length;
        }
        section.executions.push(execution);
        length += JSON.stringify({ ...execution, provenance: { ...execution.provenance, recipe: undefined } }).length;
        const page = executionsPage(this.pages.length);
        if (!this.#cells.has(cell)) this.#cells.set(cell, `${page}#${section.anchor}`);
        if (!this.#executions.has(execution.id))
          this.#executions.set(execution.id, `${page}#${executionAnchor(section, execution)}`);
      }
    }
  }

  /** Nothing for a cell with no execution. */
  linkTo(cell: Cell): string | undefined {
    return this.#cells.get(cell);
  }

  linkToExecution(id: string): string | undefined {
    return this.#executions.get(id);
  }
}

export const SUPPLEMENT_PAGE = 'supplement/index.html';

export function executionsPage(number: number): string {
  return `supplement/executions-${number}.html`;
}

/** Two arms with the same settings share their executions, so the number alone would not be unique. */
export function executionAnchor({ anchor }: Section, { id }: ExecutionRecord): string {
  return `${anchor}-${id}`;
}
