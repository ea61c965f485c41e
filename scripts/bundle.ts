/** Packs Ladder, Node and the libraries that training needs into one archive for a Linux x64 machine that has none of them. */
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const NAME = 'ladder-linux-x64';
const LIMIT_BYTES = 55e6;
const SOURCES = ['LICENSE', 'package.json', 'bench', 'bin', 'common', 'content', 'db', 'examples', 'runner', 'src'];
const ONLY_FOR_PICTURES = /^(astro|@astrojs\/.*|rehype-.*|remark-.*|unist-.*|@napi-rs\/canvas)$/;
const NOT_NEEDED_TO_RUN = [
  /\.(map|md|d\.[cm]?ts)$/,
  /\/onnxruntime-node\/bin\/[^/]+\/(?!linux$|linux\/x64)/,
  /\/better-sqlite3\/(deps|src|build\/(?!Release$|Release\/better_sqlite3\.node))/,
  /\/\.bin$/,
];

const { values } = parseArgs({
  options: { out: { type: 'string', default: `${NAME}.tar.xz` }, level: { type: 'string', default: '9' } },
});
if (
  process.platform !== 'linux' ||
  process.arch !== 'x64' ||
  ('node_shared' in process.config.variables && process.config.variables.node_shared)
) {
  console.error(
    'The bundle takes the Node that makes it, so it needs a self-contained Node for Linux x64, such as those from nodejs.org.',
  );
  process.exit(1);
}

const work = mkdtempSync(join(tmpdir(), 'ladder-bundle-'));
const folder = join(work, NAME);
try {
  for (const source of SOURCES)
    cpSync(join(ROOT, source), join(folder, source), {
      recursive: true,
      filter: (path) => !/^(\.|__pycache__)/.test(basename(path)),
    });
  cpSync(process.execPath, join(folder, 'node'));
  for (const [name, args] of Object.entries({
    ladder: '"$here/bin/ladder.js"',
    'ladder-bench': '--import "$here/node_modules/tsx/dist/loader.mjs" "$here/bench/main.ts"',
  })) {
    writeFileSync(
      join(folder, name),
      `#!/bin/sh\nhere=$(dirname "$(readlink -f "$0")")\nexec "$here/node" ${args} "$@"\n`,
      { mode: 0o755 },
    );
  }

  // pnpm keeps each package in a folder of its own, beside links to its dependencies; following those finds them all.
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const links = new Set(
    Object.keys(dependencies)
      .filter((name) => !ONLY_FOR_PICTURES.test(name))
      .map((name) => join(ROOT, 'node_modules', name)),
  );
  const filter = (path: string): boolean =>
    !NOT_NEEDED_TO_RUN.some((pattern) => pattern.test(path)) || /licen[cs]e/i.test(basename(path));
  for (const link of links) {
    const real = realpathSync(link);
    cpSync(link, join(folder, relative(ROOT, link)), { recursive: true, verbatimSymlinks: true, filter });
    const siblings = real.slice(0, real.lastIndexOf('/node_modules/') + '/node_modules'.length);
    for (const name of readdirSync(siblings)) {
      const names = name.startsWith('@') ? readdirSync(join(siblings, name)).map((inner) => join(name, inner)) : [name];
      for (const each of names)
        if (name !== '.bin' && name !== '@types' && existsSync(join(siblings, each))) links.add(join(siblings, each));
    }
  }

  const out = resolve(values.out);
  mkdirSync(dirname(out), { recursive: true });
  execFileSync(
    'tar',
    ['-c', '-I', `xz -${values.level} -T0`, '--owner=0', '--group=0', '-f', `${out}.partial`, '-C', work, NAME],
    { stdio: 'inherit' },
  );
  renameSync(`${out}.partial`, out);
  const { size } = statSync(out);
  console.log(
    `${out}: ${(size / 1e6).toFixed(1)} MB${size > LIMIT_BYTES ? `, which is over the ${LIMIT_BYTES / 1e6} MB that it should be` : ''}`,
  );
} finally {
  rmSync(work, { recursive: true, force: true });
}
