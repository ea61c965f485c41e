/** What Linux's /proc says of processes. Elsewhere there is no /proc, and these know less. */
import { readdirSync, readFileSync } from 'node:fs';

/** Tells a live process from a later one that was given the same id. Undefined if there is none. */
export function processStamp(pid: number): string | undefined {
  if (process.platform !== 'linux') return orNothing(() => String(process.kill(pid, 0)));
  const stat = orNothing(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (!fields || fields[0] === 'Z') return undefined;
  const startTime = fields[19];
  return `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${startTime}`;
}

/** Bytes: what a process and its descendants hold now, or the most that any one of them has held, if that is more. */
export function memoryOfTree(root: number): number {
  let [total, peak] = [0, 0];
  const pids = [String(root)];
  for (const pid of pids) {
    orNothing(() => {
      const status = readFileSync(`/proc/${pid}/status`, 'utf8');
      total += Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0);
      peak = Math.max(peak, Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0));
      for (const thread of readdirSync(`/proc/${pid}/task`)) {
        pids.push(...readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' ').filter(Boolean));
      }
    });
  }
  return 1024 * Math.max(total, peak);
}

/** A process can end between any two looks at it. */
export function orNothing<Value>(look: () => Value): Value | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
