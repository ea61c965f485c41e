import type { z } from 'zod';
import { UserError } from './errors.ts';

/** Parses `value`, or says what is wrong with it, key by key. `what` names it: "The pre-training settings of x". */
export function validated<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  what: string,
  fix: string,
): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) => describe(issue, schema));
  throw new UserError(`${what}: ${faults.slice(0, 5).join('; ')}.`, fix);
}

const withoutBigInts = (_: string, value: unknown): unknown => (typeof value === 'bigint' ? Number(value) : value);

function describe(issue: z.core.$ZodIssue, schema: z.ZodType): string[] {
  const at = (...keys: PropertyKey[]): string => [...issue.path, ...keys].map(String).join('.');
  if (issue.code === 'unrecognized_keys') {
    const known = keysAt(schema, issue.path);
    return issue.keys.map(
      (key) => `unknown key "${at(key)}"${known.length > 0 ? ` (known there: ${known.join(', ')})` : ''}`,
    );
  }
  const subject = issue.path.length > 0 ? `"${at()}"` : 'it';
  if (issue.input === undefined && issue.code !== 'custom') return [`${subject} is missing`];
  const shown = typeof issue.input === 'number' ? String(issue.input) : JSON.stringify(issue.input, withoutBigInts);
  const value = shown !== undefined && shown.length <= 60 ? ` is ${shown}` : '';
  const message = issue.code === 'invalid_key' ? issue.issues[0].message : issue.message;
  return [`${subject}${value} (${message.replace(/^Invalid input: /, '')})`];
}

/** The keys that the object schema at `path` accepts. */
function keysAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return keysAt(def.innerType, path);
  const [key, ...rest] = path;
  if (def.type === 'object') return key === undefined ? Object.keys(def.shape) : keysAt(def.shape[String(key)], rest);
  if (def.type === 'record') return keysAt(def.valueType, rest);
  return def.type === 'array' ? keysAt(def.element, rest) : [];
}
