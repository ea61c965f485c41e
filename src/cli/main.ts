/** The command line. Each command's code is loaded only when it is used, so that quick ones start quickly. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { isDiskFull, messageOf, UserError } from '../../common/errors.ts';
import { STAGES } from '../../db/design.ts';
import { DEVICES } from '../../runner/device.ts';
import { LADDER_VERSION } from '../../runner/execute/provenance.ts';
import type { Link } from '../site/input.ts';

/** The study in this folder, or the only one under content/; failing those, the one that ships with Ladder. */
function defaultStudy(): string {
  if (existsSync('study.ts')) return '.';
  const own = existsSync('content')
    ? readdirSync('content').filter((name) => existsSync(join('content', name, 'study.ts')))
    : [];
  return own.length === 1 ? own[0] : 'lidar';
}

const DEFAULT_STUDY = defaultStudy();

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

const repeatable = (name: string, earlier: string[] = []): string[] => [...earlier, name];
const seeds = (text: string, earlier: number[] = []): number[] => [
  ...earlier,
  wholeNumber(0, Number.MAX_SAFE_INTEGER)(text),
];
const checkpoint = (text: string): number | 'best' =>
  text === 'best' ? text : wholeNumber(0, Number.MAX_SAFE_INTEGER)(text);

function link(text: string, earlier: Link[] = []): Link[] {
  const [, navigation, path] = /^\s*([^=]*[^=\s])\s*=\s*(\S+)\s*$/.exec(text) ?? [];
  if (path && /^(https?:\/\/|[^:]*$)/i.test(path)) return [...earlier, { navigation, path }];
  throw new InvalidArgumentError("Give TEXT=ADDRESS, with a path from the site's root or an http(s) address.");
}

const program = new Command('ladder')
  .description('Run a controlled pre-training study, record every execution, and build its site.')
  .version(LADDER_VERSION)
  .showSuggestionAfterError();

function command(name: string, description: string, isDefault = false): Command {
  return program
    .command(name, { isDefault })
    .description(description)
    .option('--json', 'print one JSON value and nothing else');
}

function homeCommand(name: string, description: string, isDefault = false): Command {
  return command(name, description, isDefault).option(
    '--home <dir>',
    'the folder of the database, executions and caches',
    '.ladder',
  );
}

/** A command that reads results: those of the study's latest plan, or of the one that the options name. */
function readingCommand(name: string, description: string): Command {
  return homeCommand(name, description)
    .option('--profile <name>', 'the latest plan at this profile')
    .option('--data <dir>', 'the latest plan on this data', repeatable);
}

function siteCommand(name: string, description: string): Command {
  return readingCommand(name, description)
    .argument('[study]', 'a name under content/, or a folder', DEFAULT_STUDY)
    .option('--published', "use the study's snapshot; a claim that it contradicts is an error")
    .option('--base <path>', 'the path that the site will be served under', '/')
    .option('--link <text=address>', "add a link to every page's navigation; may be repeated", link);
}

homeCommand('run', 'Run what is missing, print the results and build the site.', true)
  .argument('[study]', 'a name under content/, or a folder', DEFAULT_STUDY)
  .option('--profile <name>', 'the size to run at', 'quick')
  .option('--track <name>', 'run only this track; may be repeated', repeatable)
  .option('--arm <name>', 'run only this arm; may be repeated', repeatable)
  .option('--protocol <name>', 'run only this protocol or probe, and what it needs; may be repeated', repeatable)
  .option('--finetune-seed <n>', 'run only this fine-tuning seed, and what it needs; may be repeated', seeds)
  .addOption(new Option('--stage <stage>', 'run only this stage').choices(STAGES))
  .option('--data <dir>', "a data folder, or TRACK=DIR, to use instead of the study's own; may be repeated", repeatable)
  .addOption(
    new Option('--device <device>', 'where the built-in trainers compute').choices(['auto', ...DEVICES]).default('cpu'),
  )
  .option(
    '--workers <n>',
    'executions at once (default: what the cores and GPUs hold; 50 on Slurm)',
    wholeNumber(1, 10_000),
  )
  .addOption(new Option('--executor <name>', 'where executions run').choices(['local', 'slurm']).default('local'))
  .option('--repeat', 'add one same-seed repeat of each selected fine-tuning')
  .addOption(new Option('--from-snapshot', "first take the snapshot's records into the home").conflicts('dryRun'))
  .option('--dry-run', 'say what would run, why and for how long')
  .option('--no-site', 'do not build the site')
  .option('--out <dir>', 'where to put the site (default: site/STUDY in the home)')
  .action(async (study, options) => (await import('./run.ts')).run(study, options));

readingCommand('status', 'Show the progress of a study.')
  .argument('[study]', 'a name under content/, or a folder', DEFAULT_STUDY)
  .action(async (study, options) => (await import('./status.ts')).status(study, options));

homeCommand('logs', "Print one execution's output.")
  .argument('<id>', 'its number', wholeNumber(1, Number.MAX_SAFE_INTEGER))
  .action(async (id, options) => (await import('./logs.ts')).logs(id, options));

homeCommand('cancel', 'Stop running work, Slurm jobs included.')
  .argument('[study]', "only this study's")
  .action(async (study, options) => (await import('./cancel.ts')).cancel(study, options));

readingCommand('compare', 'Give arm A minus arm B, with its interval and verdict.')
  .argument('<study>')
  .argument('<a>')
  .argument('<b>')
  .option('--metric <name>', "default: the track's first")
  .option('--checkpoint <n>', 'a number, or "best" for each arm\'s own (default: the last)', checkpoint)
  .option('--track <name>')
  .option('--protocol <name>', 'a protocol or a probe')
  .option('--published', "use the study's snapshot")
  .action(async (study, a, b, options) => (await import('./compare.ts')).compareArms(study, a, b, options));

homeCommand('import', 'Record results that were made elsewhere.')
  .argument('<file...>', 'tables (CSV, TSV, JSON Lines), metrics_summary.json files or OpenPCDet logs')
  .requiredOption('--study <name>', 'the study that they belong to; it need not exist yet')
  .option('--map <name=column>', 'take a field or metric from this column; may be repeated', repeatable)
  .option('--set <field=value>', 'give every record this value; may be repeated', repeatable)
  .option('--path <pattern>', 'take fields from the path, as in out/{arm}/ep{checkpoint}/seed{seed}/')
  .option('--metric <name>', 'take only this metric; may be repeated, the headline one first', repeatable)
  .option('--ignore <column>', 'pass over this column; may be repeated', repeatable)
  .addOption(new Option('--overlap <kind>', 'what equal rows of two different tables are').choices(['same', 'repeat']))
  .option('--lower <metric>', 'this metric is better when lower; may be repeated', repeatable)
  .option('--higher <metric>', 'this metric is better when higher; may be repeated', repeatable)
  .option('--scale <metric=factor>', 'multiply a metric, such as mAP=100; may be repeated', repeatable)
  .addOption(
    new Option('--decimal <mark>', 'the decimal mark, where a table leaves it in doubt').choices(['point', 'comma']),
  )
  .option(
    '--epoch <n>',
    'read an OpenPCDet log at this epoch, not at its last',
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  )
  .option('--simulated', 'the results are on simulated data')
  .option('--dry-run', 'show how the files are understood, and record nothing')
  .action(async (files, options) => (await import('./import.ts')).importFiles(files, options));

homeCommand('withdraw', 'Stop counting a mistaken import. Its records stay in the history.')
  .argument('<import>', 'its number, which `ladder status` lists', wholeNumber(1, Number.MAX_SAFE_INTEGER))
  .option('--reason <text>', 'printed in the supplement', '')
  .action(async (id, options) => (await import('./import.ts')).withdraw(id, options));

command('doctor', 'Say which devices there are, and what to install for those that are not.').action(async (options) =>
  (await import('./devices.ts')).doctor(options),
);

command('init', 'Make a study project from the starter.')
  .argument('<dir>')
  .action(async (folder, options) => (await import('./init.ts')).init(folder, options));

siteCommand('build', 'Build the site from the records.')
  .option('--out <dir>', 'default: site/STUDY in the home')
  .action(async (study, options) => (await import('./build.ts')).build(study, options, 'site'));

siteCommand('supplement', 'Regenerate the supplement and its downloads alone.')
  .option('--out <dir>', "the site's folder; default: site/STUDY in the home")
  .action(async (study, options) => (await import('./build.ts')).build(study, options, 'supplement'));

siteCommand('dev', 'Serve the site, showing edits and new results as they come.')
  .option('--port <n>', 'on localhost', wholeNumber(0, 65_535), 4321)
  .action(async (study, options) => (await import('./dev.ts')).dev(study, options));

homeCommand('reproduce', 'Run executions of the snapshot again from nothing, and compare them with their records.')
  .argument('[study]', 'a name under content/, or a folder', DEFAULT_STUDY)
  .option('--execution <id>', 'its number in the supplement; may be repeated', repeatable)
  .addOption(
    new Option('--random <n>', 'so many fine-tunings, picked at random')
      .argParser(wholeNumber(1, 10_000))
      .default(1)
      .conflicts('execution'),
  )
  .option('--data <dir>', 'as it was given to `run`', repeatable)
  .addOption(new Option('--device <device>', 'where the built-in trainers compute').choices(DEVICES).default('cpu'))
  .option('--workers <n>', 'executions at once', wholeNumber(1, 10_000))
  .action(async (study, options) => (await import('./reproduce.ts')).reproduce(study, options));

readingCommand('freeze', "Write the study's snapshot, and list the claims whose status changed.")
  .argument('[study]', 'a name under content/, or a folder', DEFAULT_STUDY)
  .action(async (study, options) => (await import('./freeze.ts')).freeze(study, options));

const score = program.command('score').description("Score a results file with a benchmark's official metric.");

score
  .command('nuscenes')
  .description('The nuScenes detection metric, with the keys of metrics_summary.json.')
  .requiredOption('--data <dir>', 'a folder in the nuScenes layout')
  .requiredOption('--results <file>', 'detections in the submission format')
  .option('--version <name>', 'such as v1.0-trainval (default: the only one there)')
  .option('--split <name>', 'the scenes to score', 'val')
  .option('--json', 'print one JSON value and nothing else')
  .action(async (options) => (await import('./score.ts')).scoreNuScenes(options));

score
  .command('once')
  .description('The ONCE detection metric, with the keys of its official table.')
  .requiredOption('--data <dir>', 'a folder in the ONCE layout')
  .requiredOption('--results <file>', 'a JSON list with an entry per frame')
  .option('--split <name>', 'the sequences to score (default: val; with no ImageSets, all)')
  .option('--json', 'print one JSON value and nothing else')
  .action(async (options) => (await import('./score.ts')).scoreOnce(options));

for (const [format, metric, file] of [
  ['argoverse2', "Argoverse's minADE, minFDE, miss rate and brier-minFDE.", "the challenge's Parquet file"],
  ['waymo', "Waymo's minADE, minFDE and miss rate at 3, 5 and 8 s.", 'a serialised MotionChallengeSubmission'],
] as const) {
  score
    .command(format)
    .description(metric)
    .requiredOption('--data <dir>', 'a folder of scenarios')
    .requiredOption('--results <file>', `${file}, or a .json list`)
    .addOption(
      new Option('--split <name>', 'default: val, or train if there is none').choices(['train', 'val', 'test']),
    )
    .option('--json', 'print one JSON value and nothing else')
    .action(async (options) => (await import('./score-motion.ts')).scoreForecasts(format, options));
}

homeCommand('inspect', 'Say what a data folder holds, and check its files.')
  .argument('<dir>')
  .option('--version <name>', 'such as v1.0-trainval (default: the only one there)')
  .option('--picture <file>', 'draw a frame or a scenario from above, as a PNG')
  .option(
    '--frame <n>',
    'the frame or scenario to draw, from 0 (default: the first with labels)',
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  )
  .action(async (folder, options) => (await import('./inspect.ts')).inspect(folder, options));

// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', () => process.exit());
// Nor is a `tee` that Ctrl-C ended first: the runner still has its executions to record.
process.stderr.on('error', () => {});
try {
  // pnpm passes on the "--" that npm needs before a script's arguments.
  const args = process.argv.slice(process.argv[2] === '--' ? 3 : 2);
  await program.enablePositionalOptions().parseAsync(args, { from: 'user' });
} catch (error) {
  process.exitCode = 1;
  if (error instanceof UserError) console.error(error.message);
  else if (isDiskFull(error)) console.error('The disk is full.\nFree some space and run again; finished work is kept.');
  else if (error instanceof Error && error.name === 'SqliteError')
    console.error(
      `The database cannot be used: ${error.message}.\nIf it is damaged, restore runs.sqlite from a copy, or start a new --home with --from-snapshot.`,
    );
  else if (error instanceof Error && 'syscall' in error)
    console.error(`${messageOf(error)}\nCheck that path and its permissions.`);
  else console.error(error instanceof Error ? error.stack : error);
}
