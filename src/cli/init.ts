import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { messageOf, UserError } from '../../common/errors.ts';
import { filesUnder } from '../../common/files.ts';
import { slugOf } from '../downloads/slugs.ts';
import { PACKAGE_ROOT } from './locate.ts';
import { print } from './print.ts';

const PACKAGE = 'study-ladder';
const STUDY = 'content/starter';
/** npm leaves files with some of these names out of a package, so the templates go by others. */
const PROJECT_FILES = {
  '.gitignore': 'gitignore',
  '.npmrc': 'npmrc',
  'pnpm-workspace.yaml': 'pnpm-workspace.txt',
  '.github/workflows/pages.yml': 'pages.yml',
};
const SCRIPTS = { ladder: 'ladder', dev: 'ladder dev', build: 'ladder build starter --published --out dist' };

/** Nothing that is there is overwritten: a package.json and a .gitignore are added to, and other files are left. */
export function init(given: string, options: { json?: boolean }): void {
  const folder = resolve(given);
  if (existsSync(join(folder, STUDY)))
    throw new UserError(`${join(folder, STUDY)} already exists.`, 'Give another folder.');
  const existing = (file: string): string | undefined =>
    existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8') : undefined;
  const template = (...path: string[]): string => readFileSync(join(PACKAGE_ROOT, 'examples', ...path), 'utf8');

  const manifest: Manifest = parsedManifest(join(folder, 'package.json')) ?? {
    name: slugOf(basename(folder)).toLowerCase(),
    private: true,
    type: 'module',
  };
  manifest.scripts = { ...SCRIPTS, ...manifest.scripts };
  const isInstalled = specifierIn(manifest) !== undefined;
  if (!isInstalled) manifest.dependencies = { ...manifest.dependencies, [PACKAGE]: ownSpecifier(folder) };

  const files = new Map([['package.json', `${JSON.stringify(manifest, null, 2)}\n`]]);
  for (const file of filesUnder(join(PACKAGE_ROOT, 'examples/starter')))
    files.set(join(STUDY, file), template('starter', file));
  for (const [file, source] of Object.entries(PROJECT_FILES)) {
    const [there, wanted] = [existing(file), template('project', source)];
    if (there === undefined) files.set(file, wanted);
    else if (file === '.gitignore') files.set(file, `${there.trimEnd()}\n${wanted}`);
  }
  for (const [file, content] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }

  const steps = [
    ...(folder === process.cwd() ? [] : [`cd ${given}`]),
    ...(isInstalled ? [] : ['npm install']),
    'npx ladder',
  ];
  print(options, { folder, files: [...files.keys()] }, () => [
    `Made a project in ${folder}. To run its study:`,
    ...steps.map((step) => `  ${step}`),
  ]);
}

type Manifest = Partial<Record<'scripts' | 'dependencies' | 'devDependencies', Record<string, string>>> &
  Record<string, unknown>;

function parsedManifest(file: string): Manifest | undefined {
  try {
    return existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : undefined;
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}.`, 'Mend it and run again.');
  }
}

function specifierIn({ dependencies, devDependencies }: Manifest = {}): string | undefined {
  return dependencies?.[PACKAGE] ?? devDependencies?.[PACKAGE];
}

/** The new project gets Ladder from where this copy came: its tarball, its git URL, or this very folder. */
function ownSpecifier(project: string): string {
  const owner = PACKAGE_ROOT.split('/node_modules/')[0];
  const specifier = specifierIn(parsedManifest(join(owner, 'package.json'))) ?? `file:${PACKAGE_ROOT}`;
  return specifier.startsWith('file:')
    ? `file:${relative(project, resolve(owner, specifier.slice('file:'.length)))}`
    : specifier;
}
