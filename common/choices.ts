/** Picking what a user named, or saying what they could have named. */
import { UserError } from './errors.ts';

const MOST_LISTED = 30;

export function oneOf<Option extends string | number>(
  kind: string,
  options: readonly Option[],
  wanted: Option,
): Option {
  if (options.includes(wanted)) return wanted;
  const listed = `${options.slice(0, MOST_LISTED).join(', ')}${options.length > MOST_LISTED ? ', …' : ''}`;
  throw new UserError(
    `The study has no ${kind} ${JSON.stringify(wanted)}.`,
    options.length > 0 ? `Choose one of: ${listed}.` : 'It has none.',
  );
}

/** With no name, the first. */
export function named<Option extends { name: string }>(
  kind: string,
  options: readonly Option[],
  name = options[0]?.name,
): Option {
  const names = options.map((option) => option.name);
  return options[names.indexOf(oneOf(kind, names, name))];
}
