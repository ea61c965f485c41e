"""Fine-tuning CenterPoint on a few frames in the nuScenes layout, and its mAP."""
import math

import numpy as np
import torch
from lidar_data import augmented_view, batches_of, encoder_input, moved, scenes_of, voxelise
from lidar_models import BOX_WIDTH, CenterPoint, volume_grid
from training import mapped

PREFIXES = {"car": "vehicle.car", "truck": "vehicle.truck", "pedestrian": "human.pedestrian", "bicycle": "vehicle.bicycle"}
MOST_BOXES, MIN_OVERLAP, MIN_SEPARATION, VELOCITY_WEIGHT = 500, 0.1, 0.8, 0.2
THRESHOLDS = (0.5, 1, 2, 4)


def boxes_of(frame, classes):
    """A row for each box that the sensor hit: its class, and in the world its centre, size, heading and velocity."""
    if not hasattr(frame, "boxes"):
        rows = []
        for box in frame.annotations:
            w, x, y, z = box["rotation"]
            heading = [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)]
            kinds = [i for i, name in enumerate(classes) if box["category"].startswith(PREFIXES[name]) and box["lidarPoints"] != 0]
            rows += [[kind, *box["centre"], *box["size"], *heading, *(box["velocity"] or [math.nan] * 3)] for kind in kinds]
        frame.boxes = np.array(rows).reshape(-1, 13)
    return frame.boxes


def gaussian_radius(length, width):
    s, a, o = length + width, length * width, MIN_OVERLAP
    roots = [s + np.sqrt(s * s - 4 * a * (1 - o) / (1 + o)), 2 * s + np.sqrt(4 * s * s - 16 * a * (1 - o)), -2 * o * s + np.sqrt(4 * o * o * s * s + 16 * o * (1 - o) * a)]
    return np.min(roots, 0) // 2


def targets_of(frames, views, settings):
    grid = volume_grid(settings)
    (X, Y, _), side = grid.extent, grid.cell[0]
    heatmap, cells, codes = np.zeros((len(frames), X, Y, len(settings["classes"])), np.float32), [], []
    for sample, (frame, view) in enumerate(zip(frames, views)):
        boxes = boxes_of(frame, settings["classes"])
        boxes = boxes[np.abs(moved(boxes[:, 1:4], view)[:, :2]).max(1) < grid.high[0]]
        centres, sizes = moved(boxes[:, 1:4], view), boxes[:, 4:7] * np.linalg.norm(view[:3, 0])
        headings, velocities = boxes[:, 7:10] @ view[:2, :3].T, boxes[:, 10:] @ view[:2, :3].T
        places = (centres[:, :2] - grid.low[0]) / side
        at = np.minimum(places.astype(int), X - 1)
        sigmas = (2 * (radii := np.maximum(settings["minRadius"], gaussian_radius(*sizes[:, :2].T / side))) + 1) / 6
        apart = np.arange(X) - at[:, :, None]
        curves = np.exp(-(apart**2) / (2 * sigmas**2)[:, None, None]) * (np.abs(apart) <= radii[:, None, None])
        blobs = curves[:, 0, :, None] * curves[:, 1, None, :]
        for kind in range(heatmap.shape[3]):
            heatmap[sample, :, :, kind] = blobs[boxes[:, 0] == kind].max(0, initial=0)
        cells.append((sample * X + at[:, 0]) * Y + at[:, 1])
        codes.append(np.hstack([places - at, centres[:, 2:], np.log(sizes), headings / np.linalg.norm(headings, axis=1, keepdims=True), velocities]))
    codes = np.concatenate(codes).astype(np.float32)
    weights = np.float32([1] * (BOX_WIDTH - 2) + [VELOCITY_WEIGHT] * 2) * ~np.isnan(codes)
    return {"heatmap": heatmap.ravel(), "peaks": np.float32(heatmap.ravel() == 1), "cells": np.concatenate(cells), "boxes": np.nan_to_num(codes), "boxWeights": weights}


def decode(scores, boxes, settings):
    """The class, score, x and y of each box that no better one of its class stands on."""
    grid, flat = volume_grid(settings), scores.ravel()
    best = np.flatnonzero(flat > settings["centerPoint"]["minScore"])
    best = best[np.argsort(-flat[best])[:MOST_BOXES]]
    cells, kinds = np.divmod(best, scores.shape[1])
    centres = (np.stack(np.divmod(cells, grid.extent[1]), 1) + boxes[cells, :2]) * grid.cell[0] + grid.low[0]
    reach = np.maximum(MIN_SEPARATION, np.exp(boxes[cells, 4].clip(-5, 5)))
    covers = (kinds[:, None] == kinds) & (np.linalg.norm(centres[:, None] - centres, axis=2) < reach[:, None])
    is_kept = np.ones(len(best), bool)
    for i in range(len(best)):
        if is_kept[i]:
            is_kept[i + 1 :] &= ~covers[i, i + 1 :]
    return np.column_stack([kinds, flat[best], centres])[is_kept]


def average_precision(found, truth, threshold):
    """nuScenes' AP of one class. By frame, `found` holds scores and centres, best first, and `truth` centres."""
    scores, hits = [], []
    for own, centres in zip(found, truth):
        distances = np.linalg.norm(own[:, None, 1:] - centres, axis=2)
        is_hit = np.zeros(len(own), bool)
        for i in np.flatnonzero((distances < threshold).any(1)):
            nearest = distances[i].argmin()
            if distances[i, nearest] < threshold:
                is_hit[i], distances[:, nearest] = True, np.inf
        scores.append(own[:, 0])
        hits.append(is_hit)
    hits = np.concatenate(hits)[np.argsort(-np.concatenate(scores))].cumsum()
    if len(hits) == 0 or hits[-1] == 0:
        return 0
    precision = np.interp(np.linspace(0, 1, 101), hits / sum(map(len, truth)), hits / np.arange(1, len(hits) + 1), right=0)
    return np.maximum(precision[11:] - 0.1, 0).mean() / 0.9


class Detection:
    def __init__(self, job, random):
        self.settings = settings = job["settings"]
        self.data, self.random, self.model = job["data"], random, CenterPoint(settings)
        prefixes = tuple(PREFIXES[name] for name in settings["classes"])
        has_box = lambda frame: any(name.startswith(prefixes) and (nearest or math.inf) < settings["grid"]["halfWidth"] for name, (_, nearest) in frame.entry["boxes"].items())
        frames, count = [frame for scene in scenes_of(self.data, "train") for frame in scene if has_box(frame)], settings["labelledFrames"]
        self.order = batches_of([frames[int((i + 0.5) * len(frames) / count)] for i in range(count)], settings["batchSize"], random)

    def examples(self):
        return [self.batch(0)]

    def batch(self, _progress):
        frames = next(self.order)
        views = [augmented_view(frame, self.settings["augmentation"], self.random) for frame in frames]
        voxels = [voxelise(frame, view, self.settings) for frame, view in zip(frames, views)]
        return {"encoder": encoder_input(voxels, self.settings), "targets": targets_of(frames, views, self.settings)}

    def measure(self, device):
        settings, found, truth = self.settings, [], []
        near = lambda rows: rows[np.linalg.norm(rows[:, -2:], axis=1) < settings["range"]]
        for frame in (frame for scene in scenes_of(self.data, "val") for frame in scene):
            batch = mapped(encoder_input([voxelise(frame, frame.to_ego, settings)], settings), lambda array: torch.as_tensor(array, device=device))
            found.append(near(decode(*(part.cpu().numpy() for part in self.model.predict(self.model.encoder(batch, 1))), settings)))
            boxes = boxes_of(frame, settings["classes"])
            truth.append(near(np.column_stack([boxes[:, 0], moved(boxes[:, 1:4], frame.to_ego)[:, :2]])))
        of_kind = lambda frames, kind: [rows[rows[:, 0] == kind, 1:] for rows in frames]
        precisions = [average_precision(of_kind(found, kind), of_kind(truth, kind), threshold) for kind in range(len(settings["classes"])) for threshold in THRESHOLDS]
        return {"mAP": 100 * float(np.mean(precisions))}
