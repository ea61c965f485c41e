channels: [conda-forge]
dependencies: [pytorch-cpu, numpy, mlflow]
