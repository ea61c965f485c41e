/** Reading the JSON of data sets and results. Python writes a bare NaN, which JSON does not have; it is read as null. */
import { createReadStream, readFileSync } from 'node:fs';
import { messageOf, UserError } from './errors.ts';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT] = Buffer.from('"\\,[]{');

export function readJson(file: string): unknown {
  try {
    return parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw unreadable(file, error);
  }
}

/**
 * Visits each member of a file's outermost list or object, never holding the whole: the largest nuScenes tables are
 * longer than a string can be. The member named `nested` is visited member by member in turn. Only the commas are found
 * here and JSON.parse does the rest, which is several times as fast as any streaming parser.
 */
export async function streamJson(
  file: string,
  visit: (value: unknown, key: string | number, isNested: boolean) => void,
  nested?: string,
): Promise<void> {
  /** The containers being split, outermost first. */
  const open: { isList: boolean; count: number; isTaken: boolean }[] = [];
  const place: Place = { depth: 0, isInString: false, isEscaped: false };
  let hasEnded = false;
  let held: Buffer[] = [];

  /** What has been read since the last boundary, up to the end of `last`. */
  const textTo = (last: Buffer): string => (held.length > 0 ? Buffer.concat([...held, last]) : last).toString();
  const boundary = (byte: number, text: string): void => {
    held = [];
    const container = open.at(-1);
    const isBlank = (): boolean => text.trim() === '';
    if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (container) container.isTaken = true;
      else if (hasEnded || !isBlank()) throw new Error('it is not one list or object');
      open.push({ isList: byte === OPEN_LIST, count: 0, isTaken: false });
      return;
    }
    if (!container || (byte !== COMMA && container.isList !== (byte === CLOSE_LIST)))
      throw new Error(`it has a stray "${String.fromCharCode(byte)}"`);
    if (container.isTaken && !isBlank()) throw new Error(`a comma is missing after "${nested}"`);
    if (!container.isTaken && (byte === COMMA || container.count > 0 || !isBlank())) {
      const members = container.isList
        ? [[container.count, parse(text)] as const]
        : Object.entries(parse(`{${text}}`) as object);
      if (members.length !== 1) throw new Error('it has a stray comma');
      visit(members[0][1], members[0][0], open.length > 1);
    }
    [container.count, container.isTaken] = [container.count + 1, false];
    if (byte !== COMMA) open.pop();
    hasEnded = open.length === 0;
  };

  try {
    for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
      let start = 0;
      for (
        let i = nextMark(chunk, 0, open.length, place);
        i < chunk.length;
        i = nextMark(chunk, i + 1, open.length, place)
      ) {
        const [byte, { depth }] = [chunk[i], place];
        const opens = byte === OPEN_LIST || byte === OPEN_OBJECT;
        if (opens && (depth > 2 || (depth === 2 && nested === undefined))) continue;
        const text = textTo(chunk.subarray(start, i));
        if (opens && depth === 2 && text.replace(/\s/g, '') !== `"${nested}":`) continue;
        boundary(byte, text);
        start = i + 1;
      }
      held.push(chunk.subarray(start));
    }
    if (!hasEnded) throw new Error('it ends too early');
    if (textTo(Buffer.alloc(0)).trim() !== '') throw new Error('something follows its end');
  } catch (error) {
    throw unreadable(file, error);
  }
}

interface Place {
  depth: number;
  isInString: boolean;
  isEscaped: boolean;
}

const IS_MARK = new Uint8Array(256).map((_, byte) => Number('"\\,[]{}'.includes(String.fromCharCode(byte))));

/** Moves `place` on to just after the next comma or bracket that is met at the depth `level`, and says where that is. */
function nextMark(chunk: Buffer, from: number, level: number, place: Place): number {
  let { depth, isInString } = place;
  let i = from + Number(place.isEscaped);
  for (; i < chunk.length; i++) {
    const byte = chunk[i];
    if (IS_MARK[byte] === 0) continue;
    if (byte === QUOTE) isInString = !isInString;
    else if (byte === BACKSLASH) i += Number(isInString);
    else if (!isInString) {
      const isAtLevel = depth === level;
      if (byte !== COMMA) depth += byte === OPEN_LIST || byte === OPEN_OBJECT ? 1 : -1;
      if (isAtLevel) break;
    }
  }
  place.depth = depth;
  place.isInString = isInString;
  place.isEscaped = i > chunk.length;
  return i;
}

function parse(text: string): unknown {
  return JSON.parse(
    text.includes('NaN') ? text.replace(/("(?:[^"\\]|\\.)*")|NaN/g, (_, string) => string ?? 'null') : text,
  );
}

function unreadable(file: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(
    `Cannot read ${file}: ${messageOf(error).replace(/\p{Cc}/gu, ' ')}.`,
    'It must be one complete JSON document in UTF-8; fetch or write it again.',
  );
}
