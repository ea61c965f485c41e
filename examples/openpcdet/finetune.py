"""OpenPCDet's tools/train.py as a Ladder fine-tuning on nuScenes, under torchrun. docs/trainers.md has its study.ts."""
import json
import os
import sys
from pathlib import Path

folder = Path(os.environ["LADDER_EXECUTION"])
job = json.loads((folder / "job.json").read_text())
settings, seed = job["settings"], job["seeds"]["finetune"]
rank = int(os.environ["RANK"])


def emit(**event):
    # Every rank runs this file, and only one may write.
    if rank == 0:
        with open(folder / "events.jsonl", "a") as events:
            print(json.dumps(event), file=events)


os.chdir(settings["tools"])
sys.path.insert(0, os.getcwd())
import train  # noqa: E402
from pcdet.models.detectors.detector3d_template import Detector3DTemplate  # noqa: E402

# --fix_random_seed always means 666, so every "seed" would be a repeat. These two put the job's seed in its place.
set_seed, build_dataloader = train.common_utils.set_random_seed, train.build_dataloader


def set_own_seed(_):
    set_seed(seed * int(os.environ["WORLD_SIZE"]) + rank)
    emit(event="setup", seed=seed)


train.common_utils.set_random_seed = set_own_seed
train.build_dataloader = lambda *args, **options: build_dataloader(*args, **{**options, "seed": seed})

# Weights whose name or shape does not match are skipped without a word. Reporting what was taken lets Ladder refuse that.
load_state = Detector3DTemplate._load_state_dict


def load_and_report(model, saved, **options):
    state, taken = load_state(model, saved, **options)
    emit(event="setup", loaded=list(taken))
    # Later loads are of the detector's own checkpoints.
    Detector3DTemplate._load_state_dict = load_state
    return state, taken


sys.argv[1:] = ["--launcher", "pytorch", "--fix_random_seed", "--cfg_file", settings["config"], "--epochs", str(settings["epochs"])]
sys.argv += ["--local_rank", os.environ["LOCAL_RANK"]]
if job["checkpoint"]:
    sys.argv += ["--pretrained_model", job["checkpoint"]]
    Detector3DTemplate._load_state_dict = load_and_report
# Its outputs go under ROOT_DIR, and it resumes from whatever it finds there, so each execution needs its own.
train.cfg.ROOT_DIR = folder
train.main()

if rank == 0:
    summary = json.loads(next(folder.glob(f"output/**/epoch_{settings['epochs']}/**/metrics_summary.json")).read_text())
    emit(event="result", metrics={"mAP": 100 * summary["mean_ap"], "NDS": 100 * summary["nd_score"]})
