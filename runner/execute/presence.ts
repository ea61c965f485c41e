/**
 * Which runners are at work in a home. Each keeps a file under runners/. They are plain files so that another host can
 * learn that it must keep away without opening the database.
 */
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { writeAtomically } from '../../common/files.ts';
import { orNothing, processStamp } from './processes.ts';

export interface Presence {
  token: string;
  study: string;
  host: string;
  pid: number;
  stamp?: string;
}

const HEARTBEAT_MS = 5000;
/** Another host's process cannot be looked at, so its runner counts as gone after this much silence. */
const SILENCE_MINUTES = 10;

/** Announces this process as a runner until `leave` is called or it dies. */
export function enter(home: string, study: string): { token: string; leave(): void } {
  const token = randomBytes(4).toString('hex');
  const file = fileOf(home, token);
  mkdirSync(join(home, 'runners'), { recursive: true });
  writeAtomically(
    file,
    JSON.stringify({
      token,
      study,
      host: hostname(),
      pid: process.pid,
      stamp: processStamp(process.pid),
    } satisfies Presence),
  );
  const heartbeat = setInterval(() => orNothing(() => utimesSync(file, new Date(), new Date())), HEARTBEAT_MS).unref();
  return {
    token,
    leave() {
      clearInterval(heartbeat);
      rmSync(file, { force: true });
    },
  };
}

/** The runner of this token, if it is still at work. */
export function liveRunner(home: string, token: string): Presence | undefined {
  const file = fileOf(home, token);
  return orNothing(() => {
    const presence: Presence = JSON.parse(readFileSync(file, 'utf8'));
    const isLive =
      presence.host === hostname()
        ? processStamp(presence.pid) === presence.stamp
        : Date.now() - statSync(file).mtimeMs < SILENCE_MINUTES * 60_000;
    return isLive ? presence : undefined;
  });
}

export function liveRunners(home: string): Presence[] {
  const folder = join(home, 'runners');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return names.flatMap((name) => liveRunner(home, name.slice(0, -'.json'.length)) ?? []);
}

export function refuseSecondHost(home: string): void {
  const other = liveRunners(home).find(({ host }) => host !== hostname());
  if (!other) return;
  throw new UserError(
    `A runner on the host ${other.host} is using ${home}, and SQLite is not safe across hosts.`,
    `Run this on ${other.host}, or use --executor slurm to reach other machines. If that runner is dead, wait ${SILENCE_MINUTES} minutes or delete ${fileOf(home, other.token)}.`,
  );
}

function fileOf(home: string, token: string): string {
  return join(home, 'runners', `${token}.json`);
}
