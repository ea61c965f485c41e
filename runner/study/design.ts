/** The design that the runner stores for the site: all that can be said of a study before any data is read. */
import { pairs } from 'd3-array';
import { named, oneOf } from '../../common/choices.ts';
import { UserError, within } from '../../common/errors.ts';
import { validated } from '../../common/validate.ts';
import {
  type Arm,
  type Design,
  type Metric,
  type PrimaryComparison,
  SCRATCH_ARM,
  type Track,
} from '../../db/design.ts';
import { metricsByName, type Study } from './define.ts';
import { edgesOf } from './edges.ts';
import { type ResolvedTrack, resolveTracks } from './resolve.ts';

export function designOf(study: Study, profile: string, resolved = resolveTracks(study, profile)): Design {
  const { name, title, question, authors, year = null, url = null, equivalentRevisions } = study;
  const { checkpointUnit = study.checkpointUnit, primary = study.primary } = study.profiles[profile];
  const arms = armsOf(study);
  const tracks = resolved.map(trackOf);
  const settings = resolved.map((track) => track.arms);
  return {
    ...{ study: name, title, question, profile, authors, year, url, arms, tracks, checkpointUnit, equivalentRevisions },
    edges: edgesOf(study, pairs(study.ladder), settings),
    sideEdges: edgesOf(study, study.sideEdges, settings),
    primary: within(`${study.file}, "primary"`, () => primaryOf(primary, arms, tracks)),
  };
}

function armsOf({ arms, ladder }: Study): Arm[] {
  const described = [...new Set([...ladder, ...Object.keys(arms)])].map((name): Arm => {
    const { label = name, description } = arms[name];
    return { name, label, description, role: ladder.includes(name) ? 'ladder' : 'side check' };
  });
  return [...described, SCRATCH_ARM];
}

function trackOf({ name, label, track, arms, protocols, probes, checkpoints }: ResolvedTrack): Track {
  const metricsOf = (metrics: typeof track.metrics): Metric[] =>
    Object.entries(metrics).map(([metric, { label = metric, ...rest }]) => ({ name: metric, label, ...rest }));
  return {
    name,
    label,
    isImported: !track.trainers,
    data: null,
    metrics: metricsOf(track.metrics),
    protocols: [...protocols].map(([protocol, settings]) => ({
      name: protocol,
      label: track.protocols[protocol].label ?? protocol,
      notes: track.trainers?.finetune.notes?.(settings) ?? [],
    })),
    probes: [...probes].map(([probe, settings]) => {
      const { label = probe, trainer, metrics } = track.probes[probe];
      const declared =
        typeof metrics === 'function' ? metrics(settings as never, [...arms.values()] as never[]) : metrics;
      const checked = validated(metricsByName, declared, `The metrics of the probe "${probe}"`, 'Correct them.');
      return { name: probe, label, notes: trainer.notes?.(settings) ?? [], metrics: metricsOf(checked) };
    }),
    checkpoints,
    checkpointMetrics: metricsOf(track.checkpointMetrics),
  };
}

function primaryOf(declared: Study['primary'], arms: readonly Arm[], tracks: readonly Track[]): PrimaryComparison[] {
  const seen = new Set<string>();
  return declared.flatMap(({ pairs: compared, ...where }) => {
    const track = named('track', tracks, where.track);
    const place = {
      track: track.name,
      protocol: named('protocol', track.protocols, where.protocol).name,
      metric: named('metric', track.metrics, where.metric).name,
      // An imported track's checkpoints are not known yet; null is its last.
      checkpoint: track.isImported
        ? (where.checkpoint ?? null)
        : oneOf('checkpoint', track.checkpoints, where.checkpoint ?? Math.max(...track.checkpoints)),
    };
    return compared.map(([a, b]) => {
      const key = JSON.stringify([place, [a, b].sort()]);
      if (a === b || seen.has(key))
        throw new UserError(`The pair "${a}", "${b}" is repeated or compares an arm with itself.`, 'Remove it.');
      seen.add(key);
      return { ...place, a: named('arm', arms, a).name, b: named('arm', arms, b).name };
    });
  });
}
