"""Training MotionViT from scratch on rasters that were drawn beforehand, as bench/studies.ts leaves them."""
import numpy as np
import torch
from lidar_data import batches_of
from motion_model import MotionViT


class Trajectories:
    def __init__(self, job, random):
        self.settings = settings = job["settings"]
        self.random, self.model, self.splits = random, MotionViT(settings), {}
        patches = (settings["raster"]["size"] // settings["vit"]["patch"]) ** 2
        for split, count in job["data"]["drawn"]["counts"].items():
            shapes = {"map": (count, patches, -1), "agents": (count, patches, -1), "future": (count, -1), "isSeen": (count, -1)}
            self.splits[split] = {key: np.memmap(f"{job['data']['drawn']['folder']}/{split}-{key}", np.float32, "r").reshape(shape) for key, shape in shapes.items()}
        self.order = batches_of(range(len(self.splits["labelled"]["map"])), settings["batchSize"], random)

    def rows(self, split, chosen):
        return {key: np.asarray(values[chosen]) for key, values in self.splits[split].items()}

    def examples(self):
        return [self.batch(0)]

    def batch(self, _progress):
        return self.rows("labelled", next(self.order))

    def measure(self, device):
        """Argoverse's minADE: of the mode that ends nearest."""
        count, errors = len(self.splits["scored"]["map"]), []
        for chosen in np.array_split(np.arange(count), -(-count // self.settings["batchSize"])):
            batch = {key: torch.as_tensor(values, device=device) for key, values in self.rows("scored", chosen).items()}
            distances = (self.model.predict(batch)[1] - batch["future"][:, None]).unflatten(2, (-1, 2)).norm(dim=3)
            errors.append(distances.mean(2).gather(1, distances[:, :, -1].argmin(1, keepdim=True)))
        return {"minADE": torch.cat(errors).mean().item()}
