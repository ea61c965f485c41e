"""The LiDAR models and MotionViT in PyTorch, over the weights and batches that Ladder hands over, under Ladder's names."""
import math

import torch
import torch.nn.functional as F

TILE = 128


def is_dense_kernel(name, weight):
    return weight.dim() == 3 and not name.startswith("encoder.")


def to_torch_layout(name, weight):
    """Ladder keeps a dense kernel as [taps, in, out]."""
    if not is_dense_kernel(name, weight):
        return weight
    taps, inputs, outputs = weight.shape
    kernel = weight.permute(2, 1, 0).reshape(outputs, inputs, *[3] * round(math.log(taps, 3)))
    return kernel.contiguous(memory_format=torch.channels_last_3d if taps == 27 else torch.channels_last)


class Network:
    def __init__(self, weights, settings, grid):
        self.weights, self.settings, self.grid = weights, settings, grid
        self.samples = settings["batchSize"]
        self.statistics = {}
        tensor = next(iter(weights.values())).new_tensor
        side, height = settings["grid"]["voxel"]
        self.first_centre = tensor(grid["min"]) + tensor([side, side, height]) / 2
        self.span = tensor(grid["cell"]) * (tensor(grid["extent"]) - 1)
        phases = lambda time: [2 * math.pi * time / (4 * 2**i) for i in range(16)]
        self.times = [tensor([[f(phase) for phase in phases(time) for f in (math.sin, math.cos)]]) for time in range(3)]

    def linear(self, name, x):
        return torch.addmm(self.weights[f"{name}.bias"], x, self.weights[f"{name}.weight"])

    def perceptron(self, name, x):
        return self.linear(f"{name}.1", F.relu(self.linear(f"{name}.0", x)))

    def norm(self, name, x):
        gain = self.weights[f"{name}.norm.gain"]
        if name not in self.statistics:
            self.statistics[name] = torch.zeros_like(gain), torch.ones_like(gain)
        return F.batch_norm(x, *self.statistics[name], gain, self.weights[f"{name}.norm.shift"], True, 0.1, 1e-3)

    def sparse_conv(self, name, x, rules, sites):
        weight = self.weights[f"{name}.weight"]
        products = torch.bmm(x.index_select(0, rules["from"]).view(-1, TILE, x.shape[1]), weight.index_select(0, rules["taps"]))
        return x.new_zeros(sites + 1, weight.shape[2]).index_add_(0, rules["to"], products.flatten(0, 1))[:sites]

    def dense_conv(self, name, x, extent):
        weight = self.weights[f"{name}.weight"]
        if weight.dim() == 2:
            return x @ weight
        convolve = F.conv3d if len(extent) == 3 else F.conv2d
        return convolve(x.view(self.samples, *extent, -1).movedim(-1, 1), weight, padding=1).movedim(1, -1).flatten(0, -2)

    def encode(self, batch):
        x = batch["features"].view(-1, 8)
        for i, (stage, shape) in enumerate(zip(batch["stages"], self.settings["encoder"]["stages"])):
            sites, name = len(stage["cells"]), f"encoder.{i}.entry"
            x = F.relu(self.norm(name, self.sparse_conv(name, x, stage["entry"], sites)))
            for block in range(shape["blocks"]):
                name = f"encoder.{i}.block{block}.0"
                x = F.relu(x + self.norm(name, self.sparse_conv(name, x, stage["within"], sites)))
        return x.new_zeros(self.samples * math.prod(self.grid["extent"]), x.shape[1]).index_copy_(0, stage["cells"], x)


class CenterPoint(Network):
    def loss(self, batch):
        settings, targets, plane = self.settings, batch["targets"], self.grid["extent"][:2]
        x = self.encode(batch["encoder"]).view(self.samples * math.prod(plane), -1)
        for i in range(len(settings["neck"]["kernels"])):
            x = F.relu(self.norm(f"neck.{i}", self.dense_conv(f"neck.{i}", x, plane)))
        logits, boxes = self.dense_conv("head", x, plane).split([len(settings["classes"]), 10], 1)
        p = torch.sigmoid(logits + self.weights["heatmap.bias"]).clamp(1e-4, 1 - 1e-4).flatten()
        focal = targets["peaks"] * (1 - p) ** 2 * p.log() + (1 - targets["heatmap"]) ** 4 * p**2 * (1 - p).log()
        errors = (boxes[targets["cells"]] + self.weights["box.bias"]).flatten() - targets["boxes"]
        box = (errors.abs() * targets["boxWeights"]).sum() / len(targets["cells"])
        return -focal.sum() / targets["peaks"].sum().clamp(min=1) + settings["boxWeight"] * box


class Pretraining(Network):
    def head(self, volume, action):
        kind = self.settings["head"]
        for i in range(0 if kind == "none" else len(self.settings[kind]["kernels"])):
            volume = self.norm(f"{kind}.{i}", self.dense_conv(f"{kind}.{i}", volume, self.grid["extent"]))
            if i == 0 and self.settings["action"]:
                bias = self.perceptron("recurrent.action", action.view(self.samples, -1)) @ self.weights["recurrent.action.weight"]
                volume = (volume.view(self.samples, -1, bias.shape[1]) + bias[:, None]).flatten(0, 1)
            volume = F.relu(volume)
        return volume

    def field(self, volume, points, time):
        """The looked-up features, the geometry features and the signed distance at [samples, n, 3] points."""
        where = (2 * (points - self.first_centre) / self.span - 1).flip(-1)[:, :, None, None]
        cells = volume.view(self.samples, *self.grid["extent"], -1).movedim(-1, 1)
        features = F.grid_sample(cells, where, align_corners=True).flatten(2).transpose(1, 2).flatten(0, 1)
        first = lambda part: self.weights[f"field.geometry.0.{part}"]
        inputs = torch.cat([points.flatten(0, 1) / self.grid["max"][0], features], 1)
        bias = torch.addmm(first("bias"), self.times[time], first("time.weight"))
        geometry = F.relu(torch.addmm(bias, inputs, torch.cat([first("position.weight"), first("feature.weight")])))
        for layer in range(1, self.settings["field"]["layers"]):
            geometry = F.relu(self.linear(f"field.geometry.{layer}", geometry))
        return features, geometry, self.linear("field.distance", geometry)

    def frame_loss(self, volume, frame, time):
        rays = frame["rays"]
        origins, directions = rays["origins"].view(-1, 1, 3), rays["directions"].view(-1, 1, 3)
        depths = frame["depths"].view(len(origins), -1)
        along = lambda distances: (origins + distances[..., None] * directions).view(self.samples, -1, 3)

        distances = self.field(volume, along(depths), time)[2].view_as(depths)
        log_phi = F.logsigmoid(distances * self.weights["field.logSharpness"].exp())
        log_passing = -F.relu(log_phi[:, :-1] - log_phi[:, 1:])
        weights = (log_passing.cumsum(1) - log_passing).exp() * (1 - log_passing.exp())
        ranges = (weights * (depths[:, :-1] + depths[:, 1:]) / 2).sum(1)

        features, geometry, surface = self.field(volume, along(rays["ranges"][:, None]), time)
        heading = F.relu(self.linear("field.direction", directions[:, 0]))
        intensities = torch.sigmoid(self.perceptron("field.intensity", torch.cat([heading, geometry, features], 1)))
        errors = {"range": ranges - rays["ranges"], "intensity": intensities[:, 0] - rays["intensities"], "surface": surface[:, 0]}
        return sum(self.settings["lossWeights"][term] * (error.abs() * rays["shares"]).sum() for term, error in errors.items())

    def loss(self, batch):
        volume, volumes = self.encode(batch["encoder"]), []
        for action in batch["actions"]:
            volume = self.head(volume, action)
            volumes.append(volume)
        loss = self.frame_loss(volumes[0], batch["rendered"][0], 0)
        if batch["horizon"] > 0:
            loss = loss + self.settings["futureWeight"] * self.frame_loss(volumes[-1], batch["rendered"][1], batch["horizon"])
        return loss


class MotionViT:
    def __init__(self, weights, settings, _grid):
        self.weights, self.settings = weights, settings

    def linear(self, name, x):
        return F.linear(x, self.weights[f"{name}.weight"].T, self.weights.get(f"{name}.bias"))

    def norm(self, name, x):
        return F.layer_norm(x, x.shape[-1:], self.weights[f"{name}.gain"], self.weights[f"{name}.bias"], 1e-6)

    def attention(self, name, queries, context):
        by_head = lambda part, x: self.linear(f"{name}.{part}", x).unflatten(2, (self.settings["vit"]["heads"], -1)).transpose(1, 2)
        mixed = F.scaled_dot_product_attention(by_head("query", queries), by_head("key", context), by_head("value", context))
        return self.linear(f"{name}.out", mixed.transpose(1, 2).flatten(2))

    def loss(self, batch):
        settings, samples, depth = self.settings, self.settings["batchSize"], self.settings["vit"]["depth"]
        patches = lambda part: batch[part].view(samples, (settings["raster"]["size"] // settings["vit"]["patch"]) ** 2, -1)
        x = self.linear("map.patches", patches("map")) + self.linear("agentPatches", patches("agents"))
        x = torch.cat([self.weights["map.class"].expand(samples, 1, -1), x], 1) + self.weights["map.positions"]
        for i in range(depth):
            # As in Ladder, the last block works out the class token alone.
            kept, normed = slice(0, 1 if i == depth - 1 else None), self.norm(f"map.{i}.norm1", x)
            x = x[:, kept] + self.attention(f"map.{i}.attention", normed[:, kept], normed)
            x = x + self.linear(f"map.{i}.mlp.1", F.gelu(self.linear(f"map.{i}.mlp.0", self.norm(f"map.{i}.norm2", x))))
        outputs = self.linear("head", self.norm("head.norm", self.norm("map.norm", x[:, 0])))
        logits, paths = outputs[:, : settings["modes"]], outputs[:, settings["modes"] :].view(samples, settings["modes"], -1)
        misses = (paths * settings["metresPerUnit"] - batch["future"].view(samples, 1, -1)) * batch["isSeen"].view(samples, 1, -1)
        return -(logits.log_softmax(1) - misses.square().sum(2) / 2).logsumexp(1).mean()
