/** Keeps what identifies a person or a machine out of anything that is published. */
import { isRecord } from '../common/files.ts';

/** An absolute path, up to its last part. Folder names may hold single spaces, as in /Users/Ada Byron/. */
const FOLDERS =
  /(?<![\w.:/)\]}…])(?:file:\/\/|~[\w.-]*)?\/(?:[^\s/'"`]+(?: [^\s/'"`]+){0,3}\/)+|(?<=:)\/(?:[^\s/'"`]+\/)+/g;
const HOME_ITSELF = /\/(?:home|Users)\/[^\s/'"`]+\/?(?=$|[\s'"`,;:)])(?! [^\s/]+\/)/g;
/** Anywhere else, as in -I/home/ada/include. */
const HOME_WITHIN = /\/(?:home|Users)\/[^\s/'"`]+/g;

/** In a cause, what follows this is the trainer's own output. That can hold anything, a key too, so it is never published. */
export const QUOTING = 'It last wrote:';

export interface Redactor {
  /** For messages and commands: no folders, hosts or user names. */
  text(text: string): string;
  /** For settings, where a bare word is a value: a user called adam does not hide the optimiser. */
  settings<Value>(value: Value): Value;
}

export function redactor(hosts: Iterable<string>, users: Iterable<string>): Redactor {
  const host = anyOf([...hosts].flatMap((name) => [name, name.split('.')[0]]));
  const user = anyOf([...users]);
  const [hostWord, userWord] = [host, user].map(
    (names) => new RegExp(`(?<![\\p{L}\\d])(?:${names})(?![\\p{L}\\d])`, 'gu'),
  );
  const userInAddress = new RegExp(`(?<=/)(?:${user})(?![\\p{L}\\d])|(?<![\\p{L}\\d])(?:${user})(?=[@/])`, 'gu');
  const places = (text: string): string =>
    text.replace(HOME_ITSELF, '~').replace(FOLDERS, '…/').replace(HOME_WITHIN, '~').replace(hostWord, '[host]');
  const settings = (value: unknown): unknown => {
    if (typeof value === 'string') return places(value).replace(userInAddress, '[user]');
    if (Array.isArray(value)) return value.map(settings);
    return isRecord(value)
      ? Object.fromEntries(Object.entries(value).map(([key, part]) => [places(key), settings(part)]))
      : value;
  };
  return {
    text: (text) => places(text.split(QUOTING)[0].trimEnd()).replace(userWord, '[user]'),
    settings: (value) => settings(value) as typeof value,
  };
}

/** A pattern for any of the names, the longest first; with no names it matches nothing. */
function anyOf(names: string[]): string {
  const escaped = [...new Set(names)]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return escaped.join('|') || '(?!)';
}
