"""What every model's training shares."""
import ctypes
import sys

import torch

M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4


def mapped(value, change):
    """`change` applied to every array or tensor of a batch."""
    if isinstance(value, dict):
        return {key: mapped(part, change) for key, part in value.items()}
    return [mapped(part, change) for part in value] if isinstance(value, list) else change(value)


def set_up(device, threads):
    if sys.platform == "linux":
        # Freed memory is kept, as under the allocators that PyTorch's tuning guide recommends, rather than faulted in again.
        for option, value in [(M_MMAP_MAX, 0), (M_TRIM_THRESHOLD, 2**31 - 1)]:
            ctypes.CDLL(None).mallopt(option, value)
    torch.set_num_threads(threads)
    torch.backends.cudnn.benchmark = True
    return torch.device("cpu" if device == "cpu" else "cuda")


class Stepper:
    """`mode` is eager; dense, which compiles all but the sparse encoder; or whole."""

    def __init__(self, model, settings, mode):
        self.model, self.clip, self.is_compiled = model, settings["clipNorm"], mode != "eager"
        self.parameters = list(model.parameters())
        self.optimiser = torch.optim.AdamW(self.parameters, betas=(0.9, settings["beta2"]), weight_decay=settings["weightDecay"], fused=True)
        if mode == "dense":
            model.dense_loss = torch.compile(model.dense_loss)
        self.loss = torch.compile(model) if mode == "whole" else model

    def backward(self, batch):
        batch = mapped(batch, lambda array: torch.as_tensor(array).to(self.parameters[0].device, non_blocking=True))
        if self.is_compiled:
            # Only the numbers of sites, tiles and objects vary; every other size is compiled in.
            varying = [batch.get("encoder", []), [batch["targets"][key] for key in ("cells", "boxes", "boxWeights") if "targets" in batch]]
            mapped(varying, lambda tensor: torch._dynamo.maybe_mark_dynamic(tensor, 0))
        self.optimiser.zero_grad()
        loss = self.loss(batch)
        loss.backward()
        return loss

    def step(self, batch):
        loss = self.backward(batch)
        torch.nn.utils.clip_grad_norm_(self.parameters, self.clip, foreach=True)
        self.optimiser.step()
        return loss.item()
