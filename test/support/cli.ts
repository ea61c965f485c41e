import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { ROOT } from './machine.ts';

/** The environment without what Vitest and the package manager have added. */
export function outsideEnv() {
  const added =
    /^(VITEST|npm_(package|lifecycle|command|execpath|config_(user_agent|verify|local_prefix))|(NODE_ENV|NODE_PATH|MODE|DEV|PROD|SSR|TEST|BASE_URL)$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
}

/** Starts the real command. Await the result for its output; `.child` is the process. */
export function ladder(args, { cwd = ROOT, env = {}, prefix = [] } = {}) {
  const [command, ...rest] = [...prefix, process.execPath, join(ROOT, 'bin/ladder.js'), ...args.map(String)];
  const child = spawn(command, rest, { cwd, env: { ...outsideEnv(), ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (data) => (output[stream] += data));
  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return Object.assign(ended, { child, output });
}

export async function succeeds(args, options) {
  const result = await ladder(args, options);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

export async function json(args, options) {
  return JSON.parse((await succeeds([...args, '--json'], options)).stdout);
}

/** The message of an expected failure, which never has a stack trace. */
export async function refusal(args, options) {
  const { code, stderr } = await ladder(args, options);
  expect(code, stderr).toBe(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

export function query(home, sql) {
  const database = new Sqlite(join(home, 'runs.sqlite'), { timeout: 60_000, fileMustExist: true });
  try {
    return database.prepare(sql).all();
  } finally {
    database.close();
  }
}

export function executionsIn(home) {
  return query(
    home,
    `select e.*, coalesce(o.status, 'running') as status, o.cause, o.ended_at, o.peak_memory, o.exit_code
     from executions e left join outcomes o on o.execution_id = e.id order by e.id`,
  );
}

/** Waits for something to become true, and returns it. An error counts as not yet. */
export async function until(look, what = String(look)) {
  for (const end = Date.now() + 240_000; Date.now() < end; await sleep(20)) {
    const value = await Promise.resolve()
      .then(look)
      .catch(() => undefined);
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
