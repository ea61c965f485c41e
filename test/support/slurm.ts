// A real one-node Slurm cluster of the test's own, reachable only on this machine.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { until } from './cli.ts';
import { newFolder, program } from './machine.ts';

export const hasSlurm = ['munged', 'slurmctld', 'slurmd', 'sbatch'].every(program);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startSlurm() {
  const folder = newFolder();
  const at = (name) => join(folder, name);
  const [user, host] = [userInfo().username, hostname().split('.')[0]];
  writeFileSync(at('munge.key'), randomBytes(128), { mode: 0o600 });
  for (const name of ['state', 'spool']) mkdirSync(at(name));
  const settings = {
    ClusterName: 'ladder',
    SlurmctldHost: `${host}(127.0.0.1)`,
    SlurmctldPort: await freePort(),
    SlurmdPort: await freePort(),
    CommunicationParameters: 'NoInAddrAny,NoCtldInAddrAny',
    SlurmUser: user,
    SlurmdUser: user,
    AuthInfo: `socket=${at('munge.socket')},cred_expire=5`,
    StateSaveLocation: at('state'),
    SlurmdSpoolDir: at('spool'),
    SlurmctldPidFile: at('slurmctld.pid'),
    SlurmdPidFile: at('slurmd.pid'),
    ProctrackType: 'proctrack/linuxproc',
    TaskPlugin: 'task/none',
    MpiDefault: 'none',
    SelectType: 'select/cons_tres',
    SelectTypeParameters: 'CR_CPU',
    SlurmdParameters: 'config_overrides',
    SchedulerParameters: 'batch_sched_delay=0,sched_min_interval=0,sched_interval=1',
    NodeName: 'node1 NodeAddr=127.0.0.1 CPUs=12 RealMemory=64000',
    PartitionName: 'main Nodes=node1 Default=YES',
  };
  writeFileSync(
    at('slurm.conf'),
    Object.entries(settings)
      .map(([key, value]) => `${key}=${value}\n`)
      .join(''),
  );
  process.env.SLURM_CONF = at('slurm.conf');

  const start = (name, ...args) => spawn(program(name), args, { stdio: 'ignore' });
  const files = ['key', 'socket', 'pid', 'seed'].map(
    (name) => `--${name === 'socket' ? name : `${name}-file`}=${at(`munge.${name}`)}`,
  );
  const daemons = [start('munged', '--foreground', '--force', ...files)];
  await until(() => existsSync(at('munge.socket')));
  daemons.push(start('slurmctld', '-D'), start('slurmd', '-D', '-N', 'node1'));
  await until(() => slurm('sinfo', '--noheader', '--format=%T') === 'idle');
  return () => {
    slurm('scancel', '--me');
    for (const daemon of daemons) daemon.kill('SIGKILL');
  };
}

export function slurm(command, ...args) {
  return execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' }).trim();
}
