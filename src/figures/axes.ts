import { extent } from 'd3-array';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { fitted, inLook, type Look, type Markup, marker, rule, text, textWidth } from './svg.ts';

export type Scale = ScaleLinear<number, number>;

/** A scale over round numbers that holds every value, even if they are all the same. */
export function scaleOver(values: readonly number[], range: [number, number]): Scale {
  const [low = 0, high = 1] = extent(values);
  const margin = (high - low || Math.abs(high) || 1) * 0.04;
  return scaleLinear([low === 0 ? 0 : low - margin, high + margin], range).nice(6);
}

/** Vertical grid lines from `top` to `bottom`, labelled below, and the axis's title under them. */
export function bottomAxis(x: Scale, top: number, bottom: number, title: string): Markup[] {
  const [left, right] = x.range();
  const count = Math.max(3, (right - left) / 90);
  return [
    ...x
      .ticks(count)
      .flatMap((tick) => [
        rule(x(tick), top, x(tick), bottom, tick === 0 ? '0.7' : '0.12'),
        text(x(tick), bottom + 13, x.tickFormat(count)(tick), 'middle'),
      ]),
    text((left + right) / 2, bottom + 34, fitted(title, right - left), 'middle', 600),
  ];
}

/** Labelled markers in rows that wrap. */
export function legend(
  entries: readonly { label: string; look: Look }[],
  top: number,
  width: number,
): { height: number; parts: Markup[] } {
  const ROW = 20;
  let [x, y] = [0, top + ROW / 2];
  const parts = entries.map(({ label, look }) => {
    const name = fitted(label, width - 20);
    const length = textWidth(name) + 30;
    if (x > 0 && x + length - 14 > width) [x, y] = [0, y + ROW];
    x += length;
    return inLook(look, [marker(look, x - length + 6, y), text(x - length + 16, y, name)]);
  });
  return { height: y + ROW / 2 - top, parts };
}
