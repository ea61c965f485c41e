"""From the frame index that Ladder's data source prepared to the sparse encoder's input, in NumPy."""
import functools
import itertools
import json
import math
from pathlib import Path

import numpy as np
from lidar_models import Grid

TILE = 128
OFFSETS = np.array(list(itertools.product((-1, 0, 1), repeat=3)))


def matrix(columns):
    return np.array(columns, dtype=float).reshape(4, 4).T


def moved(points, transform):
    return points @ transform[:3, :3].T.astype(points.dtype) + transform[:3, 3].astype(points.dtype)


class Frame:
    def __init__(self, data, entry):
        self.data, self.entry = data, entry

    def part(self, i):
        with open(Path(self.data["index"]) / "frames.jsonl", "rb") as file:
            file.seek(self.entry["bytes"][i])
            return json.loads(file.readline())

    @functools.cached_property
    def sweeps(self):
        return [{**sweep, "ego": matrix(sweep["ego"]), "mount": matrix(sweep["mount"])} for sweep in self.part(0)]

    @functools.cached_property
    def annotations(self):
        return self.part(1)

    @functools.cached_property
    def to_ego(self):
        return np.linalg.inv(self.sweeps[0]["ego"])


def scenes_of(data, split):
    scenes = json.loads((Path(data["index"]) / "catalogue.json").read_text())["scenes"]
    return [[Frame(data, entry) for entry in scene["frames"]] for scene in scenes if scene["name"] in data["splits"][split]]


def batches_of(items, size, random):
    order = itertools.chain.from_iterable(random.permutation(len(items)) for _ in itertools.count())
    while True:
        yield [items[i] for i in itertools.islice(order, size)]


def augmented_view(frame, augmentation, random):
    factor, turn = 1 + random.uniform(-1, 1) * augmentation["scale"], random.uniform(-1, 1) * augmentation["rotation"]
    flips = random.choice([-1, 1], 2) if augmentation["flip"] else np.ones(2)
    change = np.diag([1, 1, factor, 1])
    change[:2, :2] = np.array([[math.cos(turn), -math.sin(turn)], [math.sin(turn), math.cos(turn)]]) * flips * factor
    change[:2, 3] = augmentation["shift"] * random.normal(size=2)
    return change @ frame.to_ego


@functools.lru_cache(maxsize=1024)
def returns_of(frame, sweep_index, floor):
    """[4, points]: x, y and z in the sensor's frame and the intensity, without the ground and the vehicle's roof."""
    sweep = frame.sweeps[sweep_index]
    points = np.fromfile(Path(frame.data["root"]) / sweep["file"], np.float32).reshape(-1, 5)
    heights = points[:, :3] @ sweep["mount"][2, :3].astype(np.float32) + sweep["mount"][2, 3]
    kept = (heights >= floor) & ((np.abs(points[:, 0]) >= 1) | (np.abs(points[:, 1]) >= 1))
    return np.ascontiguousarray((points[kept, :4] / np.float32([1, 1, 1, 255])).T)


def cloud_of(frame, sweep_index, view, settings):
    """The same rows in the model's frame, cropped to the grid, and where the sensor was."""
    assert not settings["keepGroundInput"]
    grid, sweep = Grid(settings), frame.sweeps[sweep_index]
    transform = (view @ sweep["ego"] @ sweep["mount"]).astype(np.float32)
    linear = transform.copy()
    linear[:3, 3] = 0
    points = linear @ returns_of(frame, sweep_index, settings["groundHeight"])
    points[:3] += transform[:3, 3:]
    x, y, z = points[:3]
    inside = (np.abs(x) < grid.high[0]) & (np.abs(y) < grid.high[1]) & (z > grid.low[2]) & (z < grid.high[2])
    return points.compress(inside, 1), transform[:3, 3]


def numbered_cells(cells, count):
    """The distinct cells in order, and each given one's rank among them. A table is quicker than sorting."""
    ranks = np.zeros(count, np.int32)
    ranks[cells] = 1
    distinct = np.flatnonzero(ranks)
    ranks[distinct] = np.arange(len(distinct))
    return distinct, ranks[cells]


def voxelise(frame, view, settings):
    """Each voxel's coordinates and its features."""
    grid, times = Grid(settings), np.array([sweep["microseconds"] for sweep in frame.sweeps])
    clouds = [cloud_of(frame, i, view, settings)[0] for i in range(len(times))]
    lags = np.repeat((times[0] - times) / max(1, times[0] - times[-1]), [cloud.shape[1] for cloud in clouds])
    points, low, cell = np.concatenate(clouds, 1), np.float32(grid.low)[:, None], np.float32(grid.cell)[:, None]
    places = np.minimum(((points[:3] - low) / cell).astype(np.int32), np.int32(grid.extent)[:, None] - 1)
    cells, ranks = numbered_cells((places[0] * grid.extent[1] + places[1]) * grid.extent[2] + places[2], math.prod(grid.extent))
    counts = np.bincount(ranks)
    x, y, z, intensity, lag = (np.bincount(ranks, row) / counts for row in (*points, lags))
    coordinates = np.stack(np.unravel_index(cells, grid.extent))
    offsets = (np.stack([x, y, z]) - low) / cell - coordinates - 0.5
    return coordinates, np.stack([*offsets, z / 2, np.hypot(x, y) / grid.high[0], intensity, lag, np.log1p(counts) / 2], 1).astype(np.float32)


def masked(voxels, mask, random):
    coordinates, features = voxels
    blocks = coordinates // mask["block"]
    extent = blocks.max(1) + 1
    distinct, ranks = numbered_cells(np.ravel_multi_index(blocks, extent), extent.prod())
    kept = (random.permutation(len(distinct)) < round((1 - mask["ratio"]) * len(distinct)))[ranks]
    return coordinates[:, kept], features[kept]


def tiled(neighbours):
    """`neighbours` is [27, output sites]: the input site that each tap reads, or -1."""
    sites, is_live = neighbours.shape[1], neighbours >= 0
    counts = np.count_nonzero(is_live, 1)
    tiles = -(-counts // TILE)
    # Each tap gets as many padding pairs as fill its last tile.
    padding = np.arange(TILE) < (tiles * TILE - counts)[:, None]
    pairs = np.flatnonzero(np.concatenate([is_live, padding], 1))
    sources = np.concatenate([neighbours, np.zeros(padding.shape, neighbours.dtype)], 1).ravel()[pairs]
    targets = np.minimum(pairs - np.repeat(np.arange(27) * (sites + TILE), tiles * TILE), sites)
    return {"from": sources.astype(np.int64).reshape(-1, TILE), "to": targets.reshape(-1, TILE), "taps": np.repeat(np.arange(27), tiles)}


def encoder_input(samples, settings):
    coordinates = np.concatenate([np.vstack([np.full(own.shape[1], i), own]) for i, (own, _) in enumerate(samples)], 1)
    extent, stages, table = np.array(Grid(settings).extent), [], None

    def rules_at(centres):
        strides = np.array(table.strides) // table.itemsize
        return tiled(table.ravel()[(OFFSETS + 1) @ strides[1:, None] + strides @ centres])

    for stage in range(len(settings["encoder"]["stages"])):
        if stage > 0:
            # An output exists where any of its 3x3x3 inputs does.
            occupied, extent = table >= 0, -(-extent // 2)
            for axis, length in enumerate(extent, 1):
                windows = [occupied[(slice(None),) * axis + (slice(start, start + 2 * length - 1, 2),)] for start in range(3)]
                occupied = windows[0] | windows[1] | windows[2]
            coordinates = np.stack(np.nonzero(occupied))
            entry = rules_at(coordinates * np.array([[1], [2], [2], [2]]))
        # Each cell's site, with a margin of empty cells.
        table = np.full((len(samples), *(extent + 2)), -1, np.int32)
        table[coordinates[0], coordinates[1] + 1, coordinates[2] + 1, coordinates[3] + 1] = np.arange(coordinates.shape[1])
        within = rules_at(coordinates)
        stages.append({"cells": np.ravel_multi_index(coordinates, (len(samples), *extent)), "entry": entry if stage > 0 else within, "within": within})
    return {"features": np.concatenate([features for _, features in samples]), "stages": stages}
