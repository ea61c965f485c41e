import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { legend, scaleOver } from './axes.ts';
import {
  type Drawing,
  dots,
  fitted,
  inLook,
  type Look,
  type Markup,
  marker,
  NARROW,
  rule,
  tag,
  text,
  textWidth,
} from './svg.ts';

export interface Series {
  label: string;
  look: Look;
  /** `singles` are the values behind a mean. A point that is not joined breaks the line and is drawn hollow. */
  points: { x: number; y: number; singles?: number[]; isApart?: boolean }[];
}

export interface LineChart {
  xLabel: string;
  yLabel: string;
  series: Series[];
  /** The only x values, each of which gets a tick and a marker. Without them the lines are plain curves. */
  stops?: number[];
  band?: { label: string; mean: number; reach: number; singles: number[] };
}

const [TOP, PLOT_HEIGHT, LABEL_SPACING] = [30, 280, 16];

export function lineChart({ xLabel, yLabel, series, stops, band }: LineChart): Drawing['draw'] {
  const points = series.flatMap((each) => each.points);
  const values = [
    ...points.flatMap(({ y, singles = [] }) => [y, ...singles]),
    ...(band ? [band.mean - band.reach, band.mean + band.reach, ...band.singles] : []),
  ];
  const ends = [
    ...series.flatMap(({ label, look, points: own }) =>
      own.length > 0 ? { label, look, y: own[own.length - 1].y } : [],
    ),
    ...(band ? [{ label: band.label, look: null, y: band.mean }] : []),
  ];

  return (width) => {
    const bottom = TOP + PLOT_HEIGHT;
    const y = scaleOver(values, [bottom, TOP]);
    const formatY = y.tickFormat(6);
    const isLabelledDirectly = width > NARROW && ends.length * LABEL_SPACING <= PLOT_HEIGHT;
    const left = 10 + (max(y.ticks(6), (tick) => textWidth(formatY(tick))) ?? 0);
    const right =
      width - (isLabelledDirectly ? Math.min(200, 26 + (max(ends, ({ label }) => textWidth(label)) ?? 0)) : 14);
    const inset = stops ? (right - left) / (3 + 2 * stops.length) : 0;
    const x = scaleLinear(stops ? [stops[0] ?? 0, stops.at(-1) ?? 0] : [0, max(points, (point) => point.x) ?? 1], [
      left + inset,
      right - inset,
    ]);
    const tickCount = (right - left) / 60;
    const xTicks = stops && stops.length <= tickCount ? stops : x.ticks(tickCount / 1.5);

    const axes = [
      text(0, 8, fitted(yLabel, width), 'start', 600),
      ...y
        .ticks(6)
        .flatMap((tick) => [
          rule(left, y(tick), right, y(tick), '0.12'),
          text(left - 7, y(tick), formatY(tick), 'end'),
        ]),
      ...xTicks.flatMap((tick) => [
        rule(x(tick), bottom, x(tick), bottom + 5, '0.6'),
        text(x(tick), bottom + 16, String(tick), 'middle'),
      ]),
      rule(left, bottom, right, bottom, '0.6'),
      text((left + right) / 2, bottom + 37, fitted(xLabel, right - left), 'middle', 600),
    ];
    const reference = band && [
      tag('rect', {
        x: left,
        width: right - left,
        y: y(band.mean + band.reach),
        height: y(band.mean - band.reach) - y(band.mean + band.reach),
        fill: 'currentColor',
        opacity: '0.13',
      }),
      tag('line', {
        x1: left,
        x2: right,
        y1: y(band.mean),
        y2: y(band.mean),
        stroke: 'currentColor',
        'stroke-dasharray': '5 4',
      }),
      dots(band.singles.map((value) => [left + 8, y(value)])),
    ];
    const lines = series.map(({ look, points: own }, i) => {
      // Arms stand a little apart at each checkpoint, so that their single runs can be told from one another.
      const shift = stops ? (i - (series.length - 1) / 2) * Math.min(9, inset / series.length) : 0;
      const path = line<Series['points'][number]>(
        (point) => x(point.x) + shift,
        (point) => y(point.y),
      )
        .defined(({ isApart }) => !isApart)
        .digits(1);
      return inLook(look, [
        tag('path', {
          d: path(own) ?? '',
          fill: 'none',
          stroke: 'currentColor',
          'stroke-width': stops ? 2 : 1.5,
          'stroke-linejoin': 'round',
        }),
        dots(own.flatMap((point) => (point.singles ?? []).map((value) => [x(point.x) + shift, y(value)] as const))),
        ...(stops ? own.map((point) => marker(look, x(point.x) + shift, y(point.y), point.isApart)) : []),
      ]);
    });

    const parts = [...axes, ...(reference ? [inLook(null, reference)] : []), ...lines];
    if (isLabelledDirectly)
      return {
        height: bottom + 48,
        parts: [
          ...parts,
          ...endLabels(
            ends.map((end) => ({ ...end, y: y(end.y) })),
            right,
            width,
            bottom,
          ),
        ],
      };
    const key = legend(ends, bottom + 50, width);
    return { height: bottom + 50 + key.height, parts: [...parts, ...key.parts] };
  };
}

/** Each line's name beside its end, pushed apart where they would overlap. */
function endLabels(
  ends: { label: string; look: Look; y: number }[],
  left: number,
  width: number,
  bottom: number,
): Markup[] {
  const placed = ends.toSorted((a, b) => a.y - b.y);
  for (let i = 1; i < placed.length; i++) placed[i].y = Math.max(placed[i].y, placed[i - 1].y + LABEL_SPACING);
  for (let i = placed.length - 1, limit = bottom; i >= 0; limit = placed[i--].y - LABEL_SPACING)
    placed[i].y = Math.min(placed[i].y, limit);
  return placed.map(({ label, look, y }) =>
    inLook(look, [marker(look, left + 12, y), text(left + 23, y, fitted(label, width - left - 23))]),
  );
}
