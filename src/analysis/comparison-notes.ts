/** What is said after a comparison's verdict: its pairs, who was left out, and what it may be put down to. */
import { groups } from 'd3-array';
import { listed } from '../../common/words.ts';
import type { Design, Edge } from '../../db/design.ts';
import type { Comparison } from './comparison.ts';
import type { Member } from './difference.ts';
import type { View } from './results.ts';
import { isAtOneCheckpoint, memberLabel, precisionOf, signed } from './wording.ts';

/** More than this would bury the sentence. */
const MOST_NAMED = 12;

export function pairsNote(comparison: Comparison): string | undefined {
  const { pairs } = comparison;
  if (pairs.length < 2 || pairs.length > MOST_NAMED) return undefined;
  return `Pairs: ${pairs.map((pair) => `${signed(pair.value, precisionOf(comparison))} (${memberLabel(pair)})`).join(', ')}.`;
}

/** One sentence for all of `comparisons`, in which arms that lose the same members are named together. */
export function unpairedNote(...comparisons: Comparison[]): string | undefined {
  const losses = comparisons.flatMap(({ unpaired, a, b }) =>
    [a, b].flatMap(({ arm }, side) => {
      const members = side ? unpaired.b : unpaired.a;
      return members.length > 0 ? { arm, members: membersLabel(members) } : [];
    }),
  );
  if (losses.length === 0) return undefined;
  const clauses = groups(losses, ({ members }) => members).map(
    ([members, alike]) => `${members} of ${listed([...new Set(alike.map(({ arm }) => arm.label))])}`,
  );
  return `Left out ${comparisons.length > 1 ? 'of a comparison ' : ''}for want of a partner: ${clauses.join('; ')}.`;
}

function membersLabel(members: readonly Member[]): string {
  const seedOf = ({ pretrainSeed, finetuneSeed = pretrainSeed }: Member): number | null => finetuneSeed;
  const known = members.filter((member) => seedOf(member) !== null);
  const stages = groups(known, ({ finetuneSeed }) => (finetuneSeed === undefined ? 'pre-training' : 'fine-tuning'));
  const labels = stages.map(([stage, some]) => {
    const seeds = [...new Set(some.map(seedOf))].map(String);
    const rest = seeds.length > MOST_NAMED ? [`${seeds.length - MOST_NAMED} more`] : [];
    return `${stage} seed${seeds.length > 1 ? 's' : ''} ${listed([...seeds.slice(0, MOST_NAMED), ...rest])}`;
  });
  const unknown = members.filter((member) => seedOf(member) === null).map(memberLabel);
  return [...labels, ...new Set(unknown)].join(', and ');
}

export function edgeBetween({ edges, sideEdges }: Design, a: string, b: string): Edge | undefined {
  return [...edges, ...sideEdges].find(({ from, to }) => (from === a && to === b) || (from === b && to === a));
}

/** What a difference across an edge may be put down to. A bundled edge never names one factor as the cause. */
export function attribution({ factors }: Edge, { track }: Pick<View, 'track'>): string {
  const declared = track.isImported ? ' (declared, not verified)' : '';
  const labels = listed(factors.map(({ label }) => label));
  if (factors.length === 0)
    return 'What differs between these arms has not been declared, so nothing can be credited with a difference.';
  if (factors.length === 1) return `Only ${labels} changes across this edge${declared}.`;
  return `This edge is bundled${declared}: ${labels} change together, so a difference across it cannot be credited to any one of them.`;
}

/** An edge explains a comparison only if its sides differ in nothing but their arm. */
export function causeNote(design: Design, comparison: Comparison): string | undefined {
  const { a, b, view, bMetric } = comparison;
  const edge = edgeBetween(design, a.arm.name, b.arm.name);
  if (!edge || a.protocol !== b.protocol || view.metric !== bMetric) return undefined;
  return isAtOneCheckpoint(comparison)
    ? attribution(edge, view)
    : 'The checkpoints differ as well as the arms, so the difference cannot be credited to the edge alone.';
}
