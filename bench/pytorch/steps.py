"""Checks and times training steps on the workload in a folder. bench/peer.ts asks, a line at a time."""
import json
import sys
import time
from pathlib import Path

import torch
import models

folder = Path(sys.argv[1])
blob = bytearray((folder / "workload.bin").read_bytes())


def arrays(value):
    if "dtype" not in value:
        return {key: part for key, part in value.items() if key not in ("along", "surface") or not isinstance(part, dict)}
    array = torch.frombuffer(blob, dtype=getattr(torch, value["dtype"]), offset=value["offset"], count=value["count"])
    return array.long() if value["dtype"] == "int32" else array.clone()


def moved(value, move):
    if isinstance(value, dict):
        return {key: moved(part, move) for key, part in value.items()}
    if isinstance(value, list):
        return [moved(part, move) for part in value]
    return move(value) if torch.is_tensor(value) else value


workload = json.loads((folder / "workload.json").read_text(), object_hook=arrays)
device, settings, batches = workload["device"], workload["settings"], workload["batches"]
for stage in (stage for batch in batches for stage in batch.get("encoder", {}).get("stages", [])):
    # Ladder pads its tiles with -1; here padding reads any row and writes to a spare one.
    for rules in (stage["entry"], stage["within"]):
        rules["from"].clamp_(min=0)
        rules["to"][rules["to"] < 0] = len(stage["cells"])
if device == "cuda":
    batches = moved(batches, torch.Tensor.pin_memory)
    torch.backends.cudnn.benchmark = True
else:
    # One execution has one core on both sides.
    torch.set_num_threads(1)

named = lambda key: {name: models.to_torch_layout(name, each["values"].view(each["shape"])).to(device) for name, each in workload[key].items()}
weights = {name: weight.requires_grad_() for name, weight in named("weights").items()}
Network = getattr(models, workload["network"])
model = Network(weights, settings, workload.get("grid"))
optimiser = torch.optim.AdamW(weights.values(), lr=1e-3, betas=(0.9, 0.99), weight_decay=settings["weightDecay"], fused=True)


def check():
    """In float64: in float32 PyTorch's own BatchNorm on the CPU is off by up to 2e-3 on these mostly empty volumes."""
    exact = {name: weight.detach().double().requires_grad_() for name, weight in weights.items()}
    batch = moved(batches[0], lambda tensor: tensor.to(device, torch.float64 if tensor.is_floating_point() else None))
    loss = Network(exact, settings, workload.get("grid")).loss(batch)
    loss.backward()
    ours = named("gradients")
    error = sum((weight.grad - ours[name]).square().sum() for name, weight in exact.items()) / sum(each.grad.square().sum() for each in exact.values())
    return {"loss": f"{abs(workload['loss'] / loss.item() - 1):.1e}", "gradient": f"{error.sqrt().item():.1e}", "torch": torch.__version__}


def timed():
    start = time.perf_counter()
    for batch in batches:
        optimiser.zero_grad()
        loss = model.loss(moved(batch, lambda tensor: tensor.to(device, non_blocking=True)))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), settings["clipNorm"])
        optimiser.step()
        loss.item()
    return 1000 * (time.perf_counter() - start)


for line in sys.stdin:
    print(json.dumps(check() if "check" in json.loads(line) else timed()), flush=True)
