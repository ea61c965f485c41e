/** Draws what an execution recorded as points and lines. */
import { range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { Layer, Picture } from '../../db/figure-data.ts';
import { type Drawing, fitted, inLook, type Look, type Markup, NARROW, rounded, tag, text } from './svg.ts';

const [GAP, TITLE, KEY_ROW, WIDEST] = [16, 22, 18, 480];
const OPACITY: Record<Layer['role'], string> = { context: '0.3', truth: '0.9', model: '1' };

export function picturePanels({ bounds: [left, bottom, right, top], panels }: Picture, look: Look): Drawing['draw'] {
  const styled = ({ role }: Layer, parts: Markup[]): Markup => {
    const group = tag(
      'g',
      { stroke: 'currentColor', fill: 'none', 'stroke-linecap': 'round', opacity: OPACITY[role] },
      ...parts,
    );
    // Scratch is grey, which would not stand out from the truth; a dash does.
    return role === 'model' ? inLook(look, [group]) : group;
  };
  const marks = ({ role }: Layer, dots: string, paths: string): Markup[] => [
    ...(dots ? [tag('path', { d: dots, 'stroke-width': role === 'context' ? 2 : 3 })] : []),
    ...(paths
      ? [
          tag('path', {
            d: paths,
            'stroke-width': role === 'model' ? 1.6 : 1,
            'stroke-dasharray': role === 'model' && look === null ? '3 3' : undefined,
          }),
        ]
      : []),
  ];

  return (width) => {
    const columns = width <= NARROW ? 1 : panels.length % 3 === 0 ? 3 : Math.min(2, panels.length);
    const side = Math.min(WIDEST, (width - GAP * (columns - 1)) / columns);
    const height = Math.min(WIDEST, (side * (top - bottom)) / (right - left));
    const across = (height * (right - left)) / (top - bottom);
    const rowHeight = TITLE + height + KEY_ROW * Math.max(...panels.map(({ layers }) => layers.length)) + GAP;
    const [x, y] = [
      scaleLinear([left, right], [0, across]).clamp(true),
      scaleLinear([bottom, top], [TITLE + height, TITLE]).clamp(true),
    ];
    const pairsOf = (flat: number[], round: (value: number) => number): string[] =>
      range(0, flat.length, 2).map((i) => `${round(x(flat[i]))} ${round(y(flat[i + 1]))}`);

    const parts = panels.map(({ title, layers, image }, i) => {
      const drawn = layers.flatMap((layer, row) => {
        const dots = [...new Set(pairsOf(layer.points, Math.round))].map((pair) => `M${pair}h0`).join('');
        const paths = layer.lines
          .filter(({ length }) => length > 0)
          .map((line) => `M${pairsOf(line, rounded).join('L')}`)
          .join('');
        const at = rounded(TITLE + height + KEY_ROW * (row + 0.7));
        const key = marks(layer, dots && `M3 ${at}h0m6 0h0m6 0h0`, dots ? '' : `M1 ${at}h16`);
        return [styled(layer, [...marks(layer, dots, paths), ...key]), text(24, at, fitted(layer.label, side - 24))];
      });
      const frame = tag('rect', {
        x: 0.5,
        y: TITLE,
        width: across - 1,
        height,
        fill: 'none',
        stroke: 'currentColor',
        'stroke-opacity': '0.2',
      });
      const pixels =
        image === undefined
          ? []
          : [
              tag('image', {
                y: TITLE,
                width: across,
                height,
                href: `data:image/png;base64,${image}`,
                preserveAspectRatio: 'none',
                style: 'image-rendering:pixelated',
              }),
            ];
      const start = (width - columns * side - GAP * (columns - 1)) / 2;
      const transform = `translate(${rounded(start + (i % columns) * (side + GAP))} ${rounded(Math.floor(i / columns) * rowHeight)})`;
      return tag('g', { transform }, text(0, 8, fitted(title, side), 'start', 600), ...pixels, frame, ...drawn);
    });
    return { height: rowHeight * Math.ceil(panels.length / columns) - GAP / 2, parts };
  };
}
