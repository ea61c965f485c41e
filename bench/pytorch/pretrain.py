"""Pre-training by rendering, for the four arms of the ladder."""
import math

import numpy as np
import torch
from lidar_data import augmented_view, batches_of, cloud_of, encoder_input, masked, scenes_of, voxelise
from lidar_models import Grid, Pretraining
from training import mapped

HELD_OUT_DRAWS = 8


def action_between(start, end, view):
    a, b = (view @ frame.sweeps[0]["ego"] for frame in (start, end))
    phases = 2 * math.pi * (b - a)[:2, 3, None] / 2.0 ** np.arange(8)
    phases = np.append(phases, math.atan2(b[1, 0], b[0, 0]) - math.atan2(a[1, 0], a[0, 0]))
    return np.stack([np.sin(phases), np.cos(phases)], 1).ravel()


def rays_of(frames, views, settings, random):
    grid, count, samples = Grid(settings), settings["rays"]["count"], settings["rays"]["samples"]
    clouds = [cloud_of(frame, 0, view, settings) for frame, view in zip(frames, views)]
    points = np.concatenate([own[:, random.integers(own.shape[1], size=count)].T for own, _ in clouds])
    origins = np.repeat([origin for _, origin in clouds], count, 0)
    ranges = np.linalg.norm(points[:, :3] - origins, axis=1)
    directions = (points[:, :3] - origins) / ranges[:, None]
    with np.errstate(divide="ignore"):
        crossings = (np.array([grid.low, grid.high])[:, None] - origins) / directions
    near, far = np.maximum(crossings.min(0).max(1), 1), crossings.max(0).min(1)
    spacing = np.maximum(far - near, 0) / (samples - 1)
    depths = near[:, None] + spacing[:, None] * (np.arange(samples) + random.random((len(ranges), 1)) - 0.5)
    rays = {"origins": origins, "directions": directions, "ranges": ranges, "intensities": points[:, 3], "depths": depths, "shares": np.full(len(ranges), 1 / len(ranges))}
    return mapped(rays, lambda array: np.ascontiguousarray(array, np.float32))


def batch_of(clips, views, horizon, settings, random):
    """A clip is the frame before the present (or else the one after), the present, and its future."""
    voxels = [masked(voxelise(clip[1], view, settings), settings["mask"], random) for clip, view in zip(clips, views)]
    in_order = lambda pair: sorted(pair, key=lambda frame: frame.entry["microseconds"])
    actions = [np.float32([action_between(*in_order(clip[n : n + 2]), view) for clip, view in zip(clips, views)]) for n in range(horizon + 1)]
    rendered = [rays_of([clip[1 + n] for clip in clips], views, settings, random) for n in sorted({0, horizon})]
    return {"encoder": encoder_input(voxels, settings), "actions": actions, "rendered": rendered}


class Rendering:
    def __init__(self, job, random):
        self.settings = settings = job["settings"]
        self.random, self.model, longest = random, Pretraining(settings), len(settings["curriculum"])
        clips = [[scene[abs(i - 1)], *scene[i : i + longest + 1]] for scene in scenes_of(job["data"], "pretrain") for i in range(len(scene))]
        self.held_out = clips[len(clips) - settings["heldOutFrames"] :]
        held = {clip[1] for clip in self.held_out}
        self.order = batches_of([clip for clip in clips if len(clip) == longest + 2 and held.isdisjoint(clip[1:])], settings["batchSize"], random)
        self.horizons = range(1, longest + 1) if settings["futureWeight"] > 0 else [0]

    def batch_at(self, horizon):
        clips = next(self.order)
        return batch_of(clips, [augmented_view(clip[1], self.settings["augmentation"], self.random) for clip in clips], horizon, self.settings, self.random)

    def examples(self):
        """One batch for each graph that training will need."""
        return [self.batch_at(horizon) for horizon in self.horizons]

    def batch(self, progress):
        ends = np.cumsum(self.settings["curriculum"])
        open_now = self.horizons[: 1 + np.searchsorted(ends, progress * ends[-1], "right")]
        likelihoods = 0.5 ** np.arange(len(open_now))
        return self.batch_at(int(self.random.choice(open_now, p=likelihoods / likelihoods.sum())))

    def measure(self, device):
        size, random, errors = self.settings["batchSize"], np.random.default_rng(0), []
        clips = self.held_out * HELD_OUT_DRAWS
        for own in (clips[start : start + size] for start in range(0, len(clips), size)):
            batch = mapped(batch_of(own, [clip[1].to_ego for clip in own], 0, self.settings, random), lambda array: torch.as_tensor(array, device=device))
            volume = self.model.head(self.model.encoder(batch["encoder"], len(own)), batch["actions"][0], 0)
            errors.append(self.model.errors(volume, batch["rendered"][0], 0)["range"].item())
        return {"rangeError": float(np.mean(errors))} if errors else {}
