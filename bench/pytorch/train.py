"""The peer as a trainer (docs/trainers.md). Its arguments: what to train, how to compile it, and the number of threads."""
import json
import os
import sys
import time
from pathlib import Path

import numpy as np
import torch
from detect import Detection
from forecast import Trajectories
from pretrain import Rendering
from training import Stepper, set_up

kind, mode, threads = sys.argv[1:]
folder = Path(os.environ["LADDER_EXECUTION"])
job = json.loads((folder / "job.json").read_text())
settings, device, seed = job["settings"], set_up(job["device"], int(threads)), job["seeds"][job["stage"]]


def emit(event, **fields):
    with open(folder / "events.jsonl", "a") as file:
        print(json.dumps({"event": event, **fields}), file=file)


def measure():
    model.eval()
    with torch.inference_mode():
        metrics = task.measure(device)
    model.train()
    return metrics


torch.manual_seed(seed)
task = {"rendering": Rendering, "detector": Detection, "forecaster": Trajectories}[kind](job, np.random.default_rng(seed))
model, loaded = task.model.to(device), {}
if job.get("checkpoint"):
    loaded = torch.load(job["checkpoint"], map_location=device)
    model.encoder.load_state_dict(loaded)
stepper, steps = Stepper(model, settings, mode), settings["steps"]
high, low = settings["beta1"]
schedule = torch.optim.lr_scheduler.OneCycleLR(stepper.optimiser, settings["learningRate"], steps, pct_start=settings["warmup"], div_factor=10, final_div_factor=1e4, base_momentum=low, max_momentum=high)
if stepper.is_compiled:
    # All compilation then falls before the first step, where the benchmark can leave it out.
    for batch in task.examples():
        stepper.backward(batch)
emit("setup", seed=seed, loaded=list(loaded), versions={"torch": torch.__version__})


class Batches(torch.utils.data.Dataset):
    def __len__(self):
        return steps

    def __getitem__(self, step):
        return task.batch(step / steps)


def reseed(worker):
    task.random.bit_generator.state = np.random.default_rng([seed, worker]).bit_generator.state


# As in Ladder: three workers beside a GPU, and none where other executions fill the cores.
batches, losses = map(Batches().__getitem__, range(steps)), []
if device.type == "cuda":
    batches = torch.utils.data.DataLoader(Batches(), None, num_workers=3, pin_memory=True, worker_init_fn=reseed, multiprocessing_context="fork")
for step, batch in enumerate(batches, 1):
    losses.append(stepper.step(batch))
    schedule.step()
    if step == 1 or step == steps or step % 10 == 0:
        emit("step", step=step, steps=steps, time=time.time(), values={"loss": float(np.mean(losses))})
        losses = []
    if step in job.get("checkpoints", []):
        weights = model.encoder.state_dict()
        torch.save(weights, folder / f"step-{step}.pt")
        emit("checkpoint", checkpoint=step, file=f"step-{step}.pt", tensors=list(weights), metrics=measure())

if job["stage"] == "finetune":
    torch.save(model.state_dict(), folder / "model.pt")
    emit("result", metrics=measure())
