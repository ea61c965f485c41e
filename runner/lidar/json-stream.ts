import { createReadStream } from 'node:fs';
import { JSONParser } from '@streamparser/json';
import { messageOf, UserError } from '../../common/errors.ts';

/**
 * Visits the values at `paths` of a JSON file, never holding the whole of it: the largest nuScenes tables and results
 * files are longer than a string can be. Python writes a bare NaN, which JSON does not have; it is read as null.
 */
export async function streamJson(
  file: string,
  paths: string[],
  visit: (value: unknown, key: string | number | undefined, depth: number) => void,
): Promise<void> {
  const parser = new JSONParser({ paths, keepStack: false });
  parser.onValue = ({ value, key, stack }) => visit(value, key, stack.length);
  const decoder = new TextDecoder();
  const write = (text: string): void => parser.write(text.replace(/(?<=[[,:]\s*)NaN(?=\s*[,\]}])/g, 'null'));
  try {
    let rest = '';
    for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 })) {
      // A cut after a quotation mark cannot fall between a NaN and the punctuation around it.
      const text = rest + decoder.decode(chunk, { stream: true });
      const cut = text.lastIndexOf('"') + 1;
      write(text.slice(0, cut));
      rest = text.slice(cut);
    }
    write(rest);
    if (!parser.isEnded) throw new Error('it ends too early');
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Cannot read ${file}: ${messageOf(error)}.`,
      'It must be one complete JSON document in UTF-8; fetch or write it again.',
    );
  }
}
