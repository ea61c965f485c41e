"""Checks or times training steps on the weights and batches that Ladder left in a folder. bench/steps.ts asks, a line at a time."""
import json
import re
import sys
import time
from pathlib import Path

import torch
from lidar_data import TILE
from lidar_models import ACTION_WIDTH, BOX_WIDTH, VOXEL_FEATURES, CenterPoint, Pretraining
from motion_model import MotionViT
from training import Stepper, mapped, set_up

folder, device, mode = Path(sys.argv[1]), set_up(sys.argv[2], 1), sys.argv[3]


def array(value):
    if "dtype" not in value:
        return value
    with open(folder / "workload.bin", "rb") as file:
        file.seek(value["offset"])
        values = torch.frombuffer(bytearray(file.read(4 * value["count"])), dtype=getattr(torch, value["dtype"]))
    return values.long() if value["dtype"] == "int32" else values.clone()


workload = json.loads((folder / "workload.json").read_text(), object_hook=array)
settings, samples = workload["settings"], workload["settings"]["batchSize"]


def batch_of(given):
    """Ladder's flat arrays, in the shapes that the models take."""
    if "encoder" not in given:
        patches = (settings["raster"]["size"] // settings["vit"]["patch"]) ** 2
        return {key: given[key].view(samples, *[patches] * (key in ("map", "agents")), -1) for key in ("map", "agents", "future", "isSeen")}
    # Ladder pads its tiles with -1; here padding reads any row and writes to a spare one.
    rules = lambda own, spare: {"from": own["from"].clamp(min=0).view(-1, TILE), "to": own["to"].where(own["to"] >= 0, spare).view(-1, TILE), "taps": own["taps"]}
    stages = [{"cells": each["cells"], **{kind: rules(each[kind], len(each["cells"])) for kind in ("entry", "within")}} for each in given["encoder"]["stages"]]
    encoder = {"features": given["encoder"]["features"].view(-1, VOXEL_FEATURES), "stages": stages}
    if "targets" in given:
        return {"encoder": encoder, "targets": {key: part.view(-1, BOX_WIDTH) if key.startswith("box") else part for key, part in given["targets"].items()}}
    rays = lambda own, depths: {**own, "depths": depths.view(len(own["ranges"]), -1), **{key: own[key].view(-1, 3) for key in ("origins", "directions")}}
    return {"encoder": encoder, "actions": [each.view(-1, ACTION_WIDTH) for each in given["actions"]], "rendered": [rays(each["rays"], each["depths"]) for each in given["rendered"]]}


def in_torch_layout(named):
    """Ladder's weights or gradients, under PyTorch's names and with its axes."""
    result = {}
    for name, each in named.items():
        values, (place, _, kind) = each["values"].view(each["shape"]), name.rpartition(".")
        if kind == "weight" and place.startswith("encoder."):
            kind = "taps"
        elif kind == "weight":
            values = values.permute(*reversed(range(values.dim())))
            values = values.unflatten(2, [3] * (2 if values.shape[2] == 9 else 3)) if values.dim() == 3 else values
        result[f"{place}.{dict(gain='weight', shift='bias').get(kind, kind)}"] = values
    return result


def new_model(dtype):
    model = {"Pretraining": Pretraining, "CenterPoint": CenterPoint, "MotionViT": MotionViT}[workload["network"]](settings)
    weights = in_torch_layout(workload["weights"])
    assert weights.keys() == dict(model.named_parameters()).keys()
    model.load_state_dict(weights, strict=False)
    return model.to(device, dtype)


def check():
    """Ladder's errors against float64. Beside them: PyTorch's own in float32, and how far nudged weights move float64's."""

    def gradients(dtype, nudge=0):
        model = new_model(dtype)
        torch.manual_seed(0)
        for weight in model.parameters():
            weight.data *= 1 + nudge * torch.randn_like(weight)
        loss = model(mapped(batches[0], lambda tensor: tensor.to(device, dtype if tensor.is_floating_point() else None)))
        loss.backward()
        return loss.item(), {name: weight.grad.cpu() for name, weight in model.named_parameters()}

    loss, exact = gradients(torch.float64)
    length = lambda parts: sum(part.square().sum() for part in parts).sqrt().item()
    error = lambda other: length(other[name] - part for name, part in exact.items()) / length(exact.values())
    return {
        "loss": abs(workload["loss"] / loss - 1),
        "gradient": error(in_torch_layout(workload["gradients"])),
        "ownGradient": error(gradients(torch.float32)[1]),
        "nudgedGradient": error(gradients(torch.float64, 1e-6)[1]),
        "torch": torch.__version__,
    }


batches = [batch_of(each) for each in workload.pop("batches")]
if mode == "check":
    print(json.dumps(check()))
    sys.exit()

if device.type == "cuda":
    batches = mapped(batches, torch.Tensor.pin_memory)
stepper = Stepper(new_model(torch.float32), settings, mode)
del workload
for _ in sys.stdin:
    start = time.perf_counter()
    for batch in batches:
        stepper.step(batch)
    elapsed = 1000 * (time.perf_counter() - start) / len(batches)
    kilobytes = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    print(json.dumps({"ms": elapsed, "peakMB": int(kilobytes) / 1024}), flush=True)
