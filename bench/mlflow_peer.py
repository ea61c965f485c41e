"""Records executions in MLflow on SQLite, then reads them back. Arguments: a folder, how many, and the steps of each."""
import json
import random
import sys
import time

from mlflow import MlflowClient
from mlflow.entities import Metric, Param

folder, count, steps = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
client = MlflowClient(f"sqlite:///{folder}/mlflow.db")
experiment = client.create_experiment("bench", f"{folder}/artifacts")

start = time.perf_counter()
for i in range(count):
    run = client.create_run(experiment).info.run_id
    # One batch for everything, which is MLflow's quickest way.
    losses = [Metric("loss", random.random(), 1000 * step, step) for step in range(1, steps + 1)]
    params = [Param("arm", f"arm{i % 10}"), Param("checkpoint", str(i // 10 % 10)), Param("seed", str(i // 100))]
    client.log_batch(run, [*losses, Metric("score", random.gauss(50, 1), 0, 0)], params)
    client.set_terminated(run)
recorded = time.perf_counter()
assert len(client.search_runs([experiment], max_results=count)) == count
print(json.dumps({"ms": 1000 * (recorded - start), "queryMs": 1000 * (time.perf_counter() - recorded)}))
