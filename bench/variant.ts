/** What the benchmark's generated study files import: a shipped study, cut down, resized or given PyTorch's trainers. */
import type { Settings } from '../db/design.ts';
import type { ProfileDefinition, StudyDefinition } from '../runner/study/define.ts';
import type { DataSource } from '../runner/study/parts.ts';
import { merged } from '../runner/study/settings.ts';

export interface Variant {
  track: string;
  /** Laid over the quick profile's own. */
  profile?: Partial<ProfileDefinition>;
  /** Laid over what the quick profile says of the track. */
  atTrack?: Settings;
  peer?: {
    commands: Record<'pretrain' | 'finetune', string[]>;
    /** The only one that it reports. */
    metric: string;
    /** Added to each job's `data`. */
    data?: object;
  };
}

export function variantOf(
  study: StudyDefinition,
  { track: name, profile = {}, atTrack = {}, peer }: Variant,
): StudyDefinition {
  const [track, { tracks, ...quick }] = [{ ...study.tracks[name] }, study.profiles?.quick as ProfileDefinition];
  if (peer) {
    const [{ trainers }, source] = [track, track.source as DataSource<unknown, object>];
    const trainer = (stage: 'pretrain' | 'finetune') => ({
      command: peer.commands[stage],
      revision: 'pytorch',
      settings: trainers?.[stage].settings,
    });
    track.trainers = { pretrain: trainer('pretrain'), finetune: trainer('finetune') };
    track.metrics = { [peer.metric]: track.metrics[peer.metric] };
    track.source = {
      ...source,
      async prepare(settings, context) {
        const prepared = await source.prepare(settings, context);
        return { ...prepared, input: { ...prepared.input, ...peer.data } };
      },
    };
  }
  const own = merged(quick, profile, { tracks: { [name]: merged(tracks?.[name], atTrack) } });
  return { ...study, primary: [], tracks: { [name]: track }, profiles: { quick: own as ProfileDefinition } };
}
