/** Numbers as people and spreadsheets write them. "1,234" is read only when the rest of the table shows how. */
import type { Cell } from './grid.ts';

export type DecimalMark = 'point' | 'comma';

const EMPTY = /^(|[-–—?]+|#?n\/?a|null|none)$/i;
const NOT_FINITE = /^[+-]?(nan|inf|infinity|∞)$/i;
const SPELLINGS: Record<DecimalMark, { pattern: RegExp; plain(text: string): string }> = {
  point: {
    pattern: /^[+-]?((\d+|[1-9]\d{0,2}([,' ]\d{3})+)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i,
    plain: (text) => text.replace(/[,' ]/g, ''),
  },
  comma: {
    pattern: /^[+-]?((\d+|[1-9]\d{0,2}([.' ]\d{3})+)(,\d+)?|,\d+)(e[+-]?\d+)?$/i,
    plain: (text) => text.replace(/[.' ]/g, '').replace(',', '.'),
  },
};

export function isEmpty(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && EMPTY.test(cell));
}

/** The cell's value under each decimal mark that can explain it. A percent sign is dropped: 48% is 48. */
export function readingsOf(cell: Cell): Partial<Record<DecimalMark, number>> {
  if (typeof cell === 'number' || NOT_FINITE.test(cell)) {
    const value = typeof cell === 'number' && Number.isFinite(cell) ? cell : Number.NaN;
    return { point: value, comma: value };
  }
  const text = cell.replace('−', '-').replace(/\s/g, ' ').replace(/ ?%$/, '');
  const read = ({ pattern, plain }: (typeof SPELLINGS)['point']): number | undefined =>
    pattern.test(text) ? Number(plain(text)) : undefined;
  return { point: read(SPELLINGS.point), comma: read(SPELLINGS.comma) };
}

/** The mark that a table's own numbers bear out, or else the one that its delimiter leaves. */
export function decimalMarkOf(cells: Iterable<Cell>, delimiter: string | undefined): DecimalMark | undefined {
  let [hasPoint, hasComma, hasDoubtfulComma] = [false, false, false];
  for (const cell of cells) {
    const { point, comma } = readingsOf(cell);
    hasPoint ||= point !== undefined && comma === undefined;
    hasComma ||= comma !== undefined && point === undefined;
    hasDoubtfulComma ||= point !== undefined && comma !== undefined && String(cell).includes(',');
  }
  if (hasPoint !== hasComma) return hasPoint ? 'point' : 'comma';
  return hasPoint || hasDoubtfulComma || delimiter === ';' ? undefined : 'point';
}

/** "doubtful" if the two marks give different values and neither is known to be the table's. */
export function numberIn(cell: Cell, mark: DecimalMark | undefined): number | 'doubtful' | undefined {
  const { point, comma } = readingsOf(cell);
  if (point === undefined || comma === undefined || Object.is(point, comma)) return point ?? comma;
  return mark === undefined ? 'doubtful' : { point, comma }[mark];
}
