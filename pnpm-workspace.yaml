verifyDepsBeforeRun: install
onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
# Its install script only downloads the CUDA provider; sharp ships its binary in a package.
ignoredBuiltDependencies:
  - onnxruntime-node
  - sharp
