"""The LiDAR networks. Modules are named as Ladder names its weights, so that the two can be set against each other."""
import math

import torch
import torch.nn.functional as F
from torch import nn

VOXEL_FEATURES, BOX_WIDTH, ACTION_WIDTH, TIME_WAVES = 8, 10, 34, 16


class Grid:
    """The voxels, or with `stages` the encoder's output."""

    def __init__(self, settings, stages=1):
        half, (low, high), (side, height) = (settings["grid"][key] for key in ("halfWidth", "heights", "voxel"))
        stride = 2 ** (stages - 1)
        self.low, self.high = [-half, -half, low], [half, half, high]
        self.cell = [stride * side, stride * side, stride * height]
        self.extent = [math.ceil(round(span / size) / stride) for span, size in [(2 * half, side), (2 * half, side), (high - low, height)]]


def volume_grid(settings):
    return Grid(settings, len(settings["encoder"]["stages"]))


def uniform(fan_in, *shape):
    return nn.Parameter(torch.empty(*shape).uniform_(-1, 1) / math.sqrt(fan_in))


def numbered(modules):
    return nn.ModuleDict({str(i): module for i, module in enumerate(modules)})


class SparseBlock(nn.Module):
    """Gather, multiply and scatter, with each tap's pairs in tiles so that one product serves all 27."""

    def __init__(self, inputs, outputs):
        super().__init__()
        self.taps = uniform(27 * inputs, 27, inputs, outputs)
        self.norm = nn.BatchNorm1d(outputs, eps=1e-3)

    def forward(self, x, rules, sites):
        gathered = x.index_select(0, rules["from"].flatten()).unflatten(0, rules["from"].shape)
        products = torch.bmm(gathered, self.taps.index_select(0, rules["taps"]))
        # A tile's padding writes to a spare row.
        return self.norm(x.new_zeros(sites + 1, products.shape[2]).index_add_(0, rules["to"].flatten(), products.flatten(0, 1))[:sites])


class Encoder(nn.ModuleDict):
    def __init__(self, settings):
        super().__init__()
        assert settings["encoder"]["convsPerBlock"] == 1
        self.extent, self.channels = volume_grid(settings).extent, VOXEL_FEATURES
        for i, stage in enumerate(settings["encoder"]["stages"]):
            width = stage["channels"]
            blocks = {f"block{n}": numbered([SparseBlock(width, width)]) for n in range(stage["blocks"])}
            self[str(i)] = nn.ModuleDict({"entry": SparseBlock(self.channels, width), **blocks})
            self.channels = width

    def forward(self, batch, samples):
        """[samples, X, Y, Z, channels]"""
        x = batch["features"]
        for stage, rules in zip(self.values(), batch["stages"]):
            entry, *blocks = stage.values()
            sites = rules["cells"].shape[0]
            x = F.relu(entry(x, rules["entry"], sites))
            for block in blocks:
                x = F.relu(x + block["0"](x, rules["within"], sites))
        volume = x.new_zeros(samples * math.prod(self.extent), self.channels).index_copy_(0, rules["cells"], x)
        return volume.view(samples, *self.extent, -1)


class DenseConv(nn.Module):
    """Over [samples, *cells, channels]: channels last, which both oneDNN and cuDNN prefer."""

    def __init__(self, inputs, outputs, kernel, axes):
        super().__init__()
        layout = torch.channels_last_3d if axes == 3 else torch.channels_last
        self.weight = uniform(inputs * kernel**axes, outputs, inputs, *[3] * (axes if kernel == 3 else 0))
        if kernel == 3:
            self.weight.data = self.weight.data.contiguous(memory_format=layout)

    def forward(self, x):
        if self.weight.dim() == 2:
            return F.linear(x, self.weight)
        return (F.conv3d if x.dim() == 5 else F.conv2d)(x.movedim(-1, 1), self.weight, padding=1).movedim(1, -1)


class DenseBlock(DenseConv):
    def __init__(self, inputs, outputs, kernel, axes):
        super().__init__(inputs, outputs, kernel, axes)
        self.norm = nn.BatchNorm1d(outputs, eps=1e-3)

    def forward(self, x, is_first_use=True):
        y = super().forward(x)
        # The running statistics are those of the present, which is all that evaluation renders.
        rows = y.flatten(0, -2)
        return (self.norm(rows) if is_first_use else F.batch_norm(rows, None, None, self.norm.weight, self.norm.bias, True, eps=1e-3)).view_as(y)


class Bias(nn.Module):
    def __init__(self, width, start):
        super().__init__()
        self.bias = nn.Parameter(torch.full([width], start))


class CenterPoint(nn.Module):
    def __init__(self, settings):
        super().__init__()
        assert settings["centerPoint"]["branchChannels"] is None and not settings["neck"].get("coarse")
        self.settings, self.encoder, neck = settings, Encoder(settings), settings["neck"]
        widths = [self.encoder.extent[2] * self.encoder.channels] + [neck["channels"]] * len(neck["kernels"])
        self.neck = numbered(DenseBlock(inputs, neck["channels"], kernel, 2) for inputs, kernel in zip(widths, neck["kernels"]))
        self.head = DenseConv(neck["channels"], len(settings["classes"]) + BOX_WIDTH, 3, 2)
        self.heatmap, self.box = Bias(len(settings["classes"]), -2.19), Bias(BOX_WIDTH, 0.0)

    def predict(self, volume):
        """For each cell of the plane, its class scores and its box."""
        x = volume.flatten(3)
        for block in self.neck.values():
            x = F.relu(block(x))
        logits, boxes = self.head(x).flatten(0, 2).split([len(self.settings["classes"]), BOX_WIDTH], 1)
        return torch.sigmoid(logits + self.heatmap.bias), boxes + self.box.bias

    def dense_loss(self, volume, targets):
        scores, boxes = self.predict(volume)
        p = scores.clamp(1e-4, 1 - 1e-4).flatten()
        focal = targets["peaks"] * (1 - p) ** 2 * p.log() + (1 - targets["heatmap"]) ** 4 * p**2 * (1 - p).log()
        box = ((boxes[targets["cells"]] - targets["boxes"]).abs() * targets["boxWeights"]).sum() / targets["cells"].shape[0]
        return -focal.sum() / targets["peaks"].sum().clamp(min=1) + self.settings["boxWeight"] * box

    def forward(self, batch):
        return self.dense_loss(self.encoder(batch["encoder"], self.settings["batchSize"]), batch["targets"])


def perceptron(*widths):
    return numbered(nn.Linear(inputs, outputs) for inputs, outputs in zip(widths, widths[1:]))


class Action(nn.Module):
    def __init__(self, width, channels):
        super().__init__()
        self.weight = uniform(width, channels, width)
        for name, layer in perceptron(ACTION_WIDTH, width, width).items():
            self.add_module(name, layer)

    def forward(self, action):
        first, second = self.children()
        return F.linear(second(F.relu(first(action))), self.weight)


class Field(nn.Module):
    def __init__(self, settings, features):
        super().__init__()
        width, grid = settings["field"]["channels"], volume_grid(settings)
        fan_in, self.half_width = 3 + 2 * TIME_WAVES + features, grid.high[0]
        first = nn.ModuleDict({part: nn.Linear(inputs, width, bias=False) for part, inputs in [("time", 2 * TIME_WAVES), ("feature", features), ("position", 3)]})
        for part in first.values():
            part.weight = uniform(fan_in, *part.weight.shape)
        first.bias = nn.Parameter(torch.zeros(width))
        self.geometry = numbered([first] + [nn.Linear(width, width) for _ in range(1, settings["field"]["layers"])])
        self.distance, self.direction = nn.Linear(width, 1), nn.Linear(3, width)
        self.intensity = perceptron(2 * width + features, width, 1)
        self.logSharpness = nn.Parameter(torch.tensor([math.log(2)]))

        constant = lambda name, values: self.register_buffer(name, torch.tensor(values, dtype=torch.float64).float(), persistent=False)
        constant("first_centre", [low + side / 2 for low, side in zip(grid.low, Grid(settings).cell)])
        constant("span", [side * (cells - 1) for side, cells in zip(grid.cell, grid.extent)])
        waves = lambda time: [f(2 * math.pi * time / (4 * 2**i)) for i in range(TIME_WAVES) for f in (math.sin, math.cos)]
        constant("times", [waves(time) for time in range(len(settings["curriculum"]) + 1)])

    def forward(self, volume, points, time):
        """The looked-up features, the geometry features and the signed distance at [samples, n, 3] points."""
        where = (2 * (points - self.first_centre) / self.span - 1).flip(-1)[:, :, None, None]
        features = F.grid_sample(volume.movedim(-1, 1), where, align_corners=True).flatten(2).transpose(1, 2).flatten(0, 1)
        first, *later = self.geometry.values()
        inputs = torch.cat([points.flatten(0, 1) / self.half_width, features], 1)
        weight = torch.cat([first["position"].weight, first["feature"].weight], 1)
        geometry = F.relu(F.linear(inputs, weight, first["time"](self.times[time]) + first.bias))
        for layer in later:
            geometry = F.relu(layer(geometry))
        return features, geometry, self.distance(geometry)


class Pretraining(nn.Module):
    """Direct, Projection, Recurrent Projection and Forecasting."""

    def __init__(self, settings):
        super().__init__()
        assert (settings["target"], settings["presentLoss"], settings["rays"]["fineSamples"], settings["projector"]["width"]) == ("ranges", "head", 0, 1)
        self.settings, self.encoder = settings, Encoder(settings)
        kind, channels = settings["head"], self.encoder.channels
        self.blocks = [] if kind == "none" else [DenseBlock(channels, channels, kernel, 3) for kernel in settings[kind]["kernels"]]
        self.add_module(kind, numbered(self.blocks))
        if settings["action"]:
            self.recurrent["action"] = Action(settings["recurrent"]["actionChannels"], channels)
        self.field = Field(settings, channels)

    def head(self, volume, action, time):
        for i, block in enumerate(self.blocks):
            volume = block(volume, time == 0)
            if i == 0 and self.settings["action"]:
                volume = volume + self.recurrent["action"](action)[:, None, None, None]
            volume = F.relu(volume)
        return volume

    def errors(self, volume, rays, time):
        origins, directions, depths = rays["origins"][:, None], rays["directions"][:, None], rays["depths"]
        along = lambda distances: (origins + distances[..., None] * directions).view(volume.shape[0], -1, 3)

        distances = self.field(volume, along(depths), time)[2].view_as(depths)
        log_phi = F.logsigmoid(distances * self.field.logSharpness.exp())
        log_passing = -F.relu(log_phi[:, :-1] - log_phi[:, 1:])
        weights = (log_passing.cumsum(1) - log_passing).exp() * (1 - log_passing.exp())
        ranges = (weights * (depths[:, :-1] + depths[:, 1:]) / 2).sum(1)

        features, geometry, surface = self.field(volume, along(rays["ranges"][:, None]), time)
        hidden = self.field.intensity["0"](torch.cat([F.relu(self.field.direction(directions[:, 0])), geometry, features], 1))
        intensities = torch.sigmoid(self.field.intensity["1"](F.relu(hidden)))
        errors = {"range": ranges - rays["ranges"], "intensity": intensities[:, 0] - rays["intensities"], "surface": surface[:, 0]}
        return {term: (error.abs() * rays["shares"]).sum() for term, error in errors.items()}

    def dense_loss(self, volume, actions, rendered):
        volumes = []
        for time, action in enumerate(actions):
            volume = self.head(volume, action, time)
            volumes.append(volume)
        frame = lambda time, rays: sum(self.settings["lossWeights"][term] * error for term, error in self.errors(volumes[time], rays, time).items())
        loss = frame(0, rendered[0])
        return loss + self.settings["futureWeight"] * frame(len(actions) - 1, rendered[1]) if len(actions) > 1 else loss

    def forward(self, batch):
        return self.dense_loss(self.encoder(batch["encoder"], self.settings["batchSize"]), batch["actions"], batch["rendered"])
