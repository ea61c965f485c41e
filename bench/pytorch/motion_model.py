"""MotionViT, over rasters that are already cut into patches."""
import torch
import torch.nn.functional as F
from torch import nn


class Block(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.heads, self.norm1, self.norm2 = heads, nn.LayerNorm(width, 1e-6), nn.LayerNorm(width, 1e-6)
        self.attention = nn.ModuleDict({part: nn.Linear(width, width, bias=part != "key") for part in ("query", "key", "value", "out")})
        self.mlp = nn.ModuleList([nn.Linear(width, 4 * width), nn.Linear(4 * width, width)])

    def forward(self, x, kept):
        normed = self.norm1(x)
        by_head = lambda part, tokens: self.attention[part](tokens).unflatten(2, (self.heads, -1)).transpose(1, 2)
        mixed = F.scaled_dot_product_attention(by_head("query", normed[:, :kept]), by_head("key", normed), by_head("value", normed))
        x = x[:, :kept] + self.attention["out"](mixed.transpose(1, 2).flatten(2))
        return x + self.mlp[1](F.gelu(self.mlp[0](self.norm2(x))))


class MotionViT(nn.Module):
    def __init__(self, settings, future_steps=60):
        super().__init__()
        vit, raster, width = settings["vit"], settings["raster"], settings["vit"]["width"]
        self.settings, self.blocks = settings, [Block(width, vit["heads"]) for _ in range(vit["depth"])]
        self.map = nn.ModuleDict({str(i): block for i, block in enumerate(self.blocks)})
        self.map.update({"patches": nn.Linear(3 * vit["patch"] ** 2, width), "norm": nn.LayerNorm(width, 1e-6)})
        for name, rows in [("class", 1), ("positions", 1 + (raster["size"] // vit["patch"]) ** 2)]:
            self.map.register_parameter(name, nn.Parameter(0.02 * torch.randn(rows, width)))
        self.agentPatches = nn.Linear(2 * raster["steps"] * vit["patch"] ** 2, width, bias=False)
        self.head = nn.Linear(width, settings["modes"] * (1 + 2 * future_steps))
        self.head.norm = nn.LayerNorm(width, 1e-6)

    def predict(self, batch):
        """Each mode's logit and its path."""
        x = self.map["patches"](batch["map"]) + self.agentPatches(batch["agents"])
        x = torch.cat([getattr(self.map, "class").expand(len(x), 1, -1), x], 1) + self.map.positions
        for block in self.blocks:
            # As in Ladder, the last block works out the class token alone.
            x = block(x, 1 if block is self.blocks[-1] else x.shape[1])
        outputs, modes = self.head(self.head.norm(self.map["norm"](x[:, 0]))), self.settings["modes"]
        return outputs[:, :modes], outputs[:, modes:].unflatten(1, (modes, -1)) * self.settings["metresPerUnit"]

    def dense_loss(self, batch):
        logits, paths = self.predict(batch)
        misses = (paths - batch["future"][:, None]) * batch["isSeen"][:, None]
        return -(logits.log_softmax(1) - misses.square().sum(2) / 2).logsumexp(1).mean()

    def forward(self, batch):
        return self.dense_loss(batch)
