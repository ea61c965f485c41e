/** SVG as text. Every attribute and every piece of text is escaped here, and nowhere else. */
import { symbol, symbolsFill } from 'd3-shape';

export interface Markup {
  markup: string;
}

/** A drawing at some width in pixels. */
export interface Drawing {
  /** For those who cannot see it. */
  description: string;
  draw(width: number): { height: number; parts: Markup[] };
}

/** One colour and marker per arm, by its place in the design. Scratch has none and is grey. */
export type Look = number | null;

export const WIDE = 720;
export const NARROW = 340;
export const FONT_SIZE = 13;
/** Dark enough to label with. The style sheet swaps in lighter ones for dark mode. */
const COLOURS = ['#0b63a5', '#b3500a', '#0a7550', '#9c3a8c', '#6b5bd0', '#836400', '#b3283c', '#0d7280', '#5a6b12'];
const GREY = '#5d6570';
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  // XML has no way to write a control character.
  return text.replace(/[&<>"\p{Cc}]/gu, (character) => ESCAPES[character] ?? ' ');
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

export function tag(
  name: string,
  attributes: Record<string, string | number | undefined>,
  ...children: (Markup | string)[]
): Markup {
  const list = Object.entries(attributes)
    .map(([key, value]) =>
      value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
    )
    .join('');
  const content = children.map((child) => (typeof child === 'string' ? escaped(child) : child.markup)).join('');
  return { markup: `<${name}${list}>${content}</${name}>` };
}

export function text(
  x: number,
  y: number,
  content: string,
  anchor: 'start' | 'middle' | 'end' = 'start',
  weight?: number,
): Markup {
  return tag(
    'text',
    { x, y: y + FONT_SIZE / 3, 'text-anchor': anchor, 'font-weight': weight, fill: 'currentColor' },
    content,
  );
}

export function rule(x1: number, y1: number, x2: number, y2: number, opacity = '1', width = 1): Markup {
  return tag('line', { x1, y1, x2, y2, stroke: 'currentColor', 'stroke-opacity': opacity, 'stroke-width': width });
}

export function lookClass(look: Look): string {
  return look === null ? 'arm-none' : `arm-${look % COLOURS.length}`;
}

export function inLook(look: Look, children: Markup[]): Markup {
  return tag(
    'g',
    { class: lookClass(look), color: look === null ? GREY : COLOURS[look % COLOURS.length] },
    ...children,
  );
}

export function marker(look: Look, x: number, y: number, isHollow = false): Markup {
  if (look === null) return rule(x - 6, y, x + 6, y, '1', 2);
  const d = symbol(symbolsFill[look % symbolsFill.length], 52).digits(1)() ?? '';
  return tag('path', {
    d,
    transform: `translate(${rounded(x)} ${rounded(y)})`,
    fill: isHollow ? 'none' : 'currentColor',
    stroke: 'currentColor',
  });
}

/** Any number of dots as one path. Those that would fall on the same spot are drawn once. */
export function dots(points: readonly (readonly [number, number])[]): Markup {
  const d = [...new Set(points.map(([x, y]) => `M${Math.round(x)} ${Math.round(y)}h0`))].join('');
  return tag('path', {
    d,
    stroke: 'currentColor',
    'stroke-width': 5,
    'stroke-linecap': 'round',
    'stroke-opacity': '0.45',
  });
}

/** There is no font to measure at build time, so a width is reckoned from the length. */
export function textWidth(content: string): number {
  return 0.56 * FONT_SIZE * content.length;
}

export function fitted(content: string, width: number): string {
  const letters = [...content];
  const room = Math.floor(width / textWidth('x'));
  return letters.length <= room ? content : `${letters.slice(0, room - 1).join('')}…`;
}

export function toSvg(
  { description, draw }: Drawing,
  width: number,
  attributes: Record<string, string | number> = {},
): string {
  const { height, parts } = draw(width);
  const frame = {
    viewBox: `0 0 ${width} ${Math.ceil(height)}`,
    role: 'img',
    'aria-label': description,
    'font-size': FONT_SIZE,
    ...attributes,
  };
  return tag('svg', frame, ...parts).markup;
}

/** As a file of its own, with the caption that the page would give it. */
export function toSvgFile(drawing: Drawing, caption: string): string {
  const draw: Drawing['draw'] = (width) => {
    const { height, parts } = drawing.draw(width);
    return { height, parts: [tag('title', {}, drawing.description), tag('desc', {}, caption), ...parts] };
  };
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: WIDE,
    'font-family': 'Helvetica, Arial, sans-serif',
    color: '#1d2228',
  };
  return `${toSvg({ ...drawing, draw }, WIDE, attributes)}\n`;
}
