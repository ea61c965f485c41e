// Both stages of the study in one script with no dependencies. Replace it with your own, in any language.
import { appendFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// The contract: read job.json, append events, and keep files in the execution's folder.
const folder = process.env.LADDER_EXECUTION;
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const { stage, settings, seeds, checkpoints, checkpoint, resume } = read(join(folder, 'job.json'));
const emit = (event) => appendFileSync(join(folder, 'events.jsonl'), `${JSON.stringify(event)}\n`);
function save(file, value) {
  writeFileSync(join(folder, 'partial'), JSON.stringify(value));
  renameSync(join(folder, 'partial'), join(folder, file));
  return file;
}

// Draws depend on a seed and a step alone, so a resumed run equals an unbroken one.
function draws(seed, step) {
  let state = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(step + 1, 0x85ebca6b);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    return (Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 0) / 2 ** 31 - 1;
  };
}
const vector = (length, value) => Array.from({ length }, value);
const dot = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0);
const nudge = (a, amount, b) => a.map((value, i) => value + amount * b[i]);

// The data: 64 noisy measurements of 4 hidden causes, two of which decide the class.
const [INPUTS, CAUSES] = [64, 4];
const world = draws(-2, 0);
const mixing = vector(INPUTS, () => vector(CAUSES, world));
function example(random) {
  const causes = vector(CAUSES, random);
  return { x: mixing.map((row) => dot(row, causes) + 3 * random()), y: causes[0] + causes[1] > 0 ? 1 : 0 };
}

const start = draws(seeds.pretrain, -2);
let encoder = vector(CAUSES, () => vector(INPUTS, () => 0.05 * start()));
const encode = (x) => encoder.map((row) => dot(row, x));

if (stage === 'pretrain') {
  let done = 0;
  if (resume) ({ encoder, done } = read(resume));
  emit({ event: 'setup', seed: seeds.pretrain });
  for (let step = done + 1, total = 0; step <= settings.steps; step++) {
    const random = draws(seeds.pretrain, step);
    const { x } = example(random);
    const code = encode(x.map((value) => (Math.abs(random()) < settings.mask ? 0 : value / (1 - settings.mask))));
    const error = encoder.reduce((rest, row, k) => nudge(rest, -code[k], row), x);
    encoder = encoder.map((row, k) => nudge(row, settings.rate * code[k], error));

    total += dot(error, error) / INPUTS;
    if (step % 50 === 0) {
      emit({ event: 'step', step, steps: settings.steps, time: Date.now() / 1000, values: { loss: total / 50 } });
      total = 0;
    }
    if (checkpoints.includes(step)) {
      emit({
        event: 'checkpoint',
        checkpoint: step,
        file: save(`step-${step}.json`, { encoder }),
        tensors: ['encoder'],
      });
      emit({ event: 'state', file: save('state.json', { encoder, done: step }) });
    }
  }
} else {
  if (checkpoint) ({ encoder } = read(checkpoint));
  emit({ event: 'setup', seed: seeds.finetune, loaded: checkpoint ? ['encoder'] : [] });
  const labelled = vector(settings.labels, (_, i) => example(draws(-3, i)));
  const random = draws(seeds.finetune, -3);
  let head = vector(CAUSES, () => 0.1 * random());
  for (let step = 0; step < settings.steps; step++) {
    const { x, y } = labelled[Math.floor(Math.abs(random()) * labelled.length) % labelled.length];
    const code = encode(x);
    const pull = settings.rate * (y - 1 / (1 + Math.exp(-dot(head, code))));
    encoder = encoder.map((row, k) => nudge(row, 0.1 * pull * head[k], x));
    head = nudge(head, pull, code);
  }
  const unseen = vector(2000, (_, i) => example(draws(-4, i)));
  const right = unseen.filter(({ x, y }) => dot(head, encode(x)) > 0 === (y === 1));
  emit({ event: 'result', metrics: { accuracy: (100 * right.length) / unseen.length } });
}
