import { bottomAxis, scaleOver } from './axes.ts';
import { type Drawing, fitted, type Markup, NARROW, tag, text, textWidth } from './svg.ts';

export interface BarRow {
  label: string;
  bars: { value: number | null; text: string }[];
}

const [BAR, GAP, KEY_ROW] = [15, 14, 19];

/** Groups of bars in shades of the text's colour: the arms' colours are kept for what was run. */
export function barChart(rows: readonly BarRow[], series: readonly string[], axisLabel: string): Drawing['draw'] {
  const values = [0, ...rows.flatMap(({ bars }) => bars.flatMap(({ value }) => value ?? []))];
  const bar = (i: number, x: number, y: number, width: number): Markup =>
    tag('rect', {
      x,
      y,
      width,
      height: BAR - 2,
      fill: 'currentColor',
      opacity: (0.3 + (0.5 * i) / Math.max(1, series.length - 1)).toFixed(2),
    });
  return (width) => {
    const isNarrow = width <= NARROW;
    const left = isNarrow ? 14 : Math.min(240, 14 + Math.max(...rows.map(({ label }) => textWidth(label))));
    const x = scaleOver(values, [left, width - 50]);
    const [top, above] = [KEY_ROW * series.length + 8, isNarrow ? 18 : 0];
    const spacing = above + BAR * series.length + GAP;
    const bottom = top + spacing * rows.length;
    const key = series.flatMap((name, i) => [
      bar(i, left, KEY_ROW * i, 18),
      text(left + 25, KEY_ROW * i + 7, fitted(name, width - left - 25)),
    ]);
    const groups = rows.flatMap(({ label, bars }, row) => {
      const y = top + spacing * row + above + GAP / 2;
      return [
        isNarrow
          ? text(left + 5, y - 10, fitted(label, width - left - 5))
          : text(0, y + (BAR * series.length) / 2, fitted(label, left - 10)),
        ...bars.flatMap(({ value, text: shown }, i) => {
          const [from, to] = [x(Math.min(0, value ?? 0)), x(Math.max(0, value ?? 0))];
          return [bar(i, from, y + BAR * i, to - from), text(to + 5, y + BAR * i + 6.5, shown)];
        }),
      ];
    });
    return { height: bottom + 46, parts: [...bottomAxis(x, top, bottom, axisLabel), ...key, ...groups] };
  };
}
