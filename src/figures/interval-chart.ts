import { bottomAxis, scaleOver } from './axes.ts';
import { type Drawing, dots, fitted, inLook, type Look, marker, NARROW, rule, text, textWidth } from './svg.ts';

export interface IntervalRow {
  label: string;
  look: Look;
  estimate: number;
  interval?: [number, number];
  singles: number[];
  verdict: string;
}

/** One estimate per row, against a line at zero. A narrow chart puts each label above its row. */
export function intervalChart(rows: readonly IntervalRow[], axisLabel: string): Drawing['draw'] {
  const values = [0, ...rows.flatMap(({ estimate, interval = [], singles }) => [estimate, ...interval, ...singles])];
  return (width) => {
    const isNarrow = width <= NARROW;
    const [left, right] = isNarrow
      ? [14, width - 14]
      : [Math.min(270, 14 + Math.max(...rows.map(({ label }) => textWidth(label)))), width - 100];
    const [spacing, x] = [isNarrow ? 50 : 34, scaleOver(values, [left, right])];
    const bottom = spacing * rows.length;
    const parts = rows.flatMap(({ label, look, estimate, interval, singles, verdict }, i) => {
      const y = spacing * (i + 1) - 17;
      return [
        text(0, isNarrow ? y - 20 : y, fitted(label, isNarrow ? width : left - 10)),
        ...(isNarrow ? [] : [text(width, y, verdict, 'end')]),
        inLook(look, [
          ...(interval ? [rule(x(interval[0]), y, x(interval[1]), y, '1', 2)] : []),
          dots(singles.map((value) => [x(value), y + 9])),
          marker(look, x(estimate), y, !interval),
        ]),
      ];
    });
    return { height: bottom + 46, parts: [...bottomAxis(x, 0, bottom, axisLabel), ...parts] };
  };
}
