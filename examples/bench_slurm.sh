#!/bin/sh
# Plays one shard of a run as a task of a Slurm job array.
#
#   sbatch --wait --array=1-8 examples/bench_slurm.sh 8 --level expert --games 1000000 --seed 1
#   minesweeper merge shard-*.json
#
# The number of shards is an argument, so that one that failed can be played again alone: --array=3
#SBATCH --job-name=minesweeper
#SBATCH --output=shard-%a.json
#SBATCH --error=shard-%a.log
#SBATCH --open-mode=truncate
set -eu
shards=${1:?give the number of shards, then the options of bench}
shift
exec minesweeper bench "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" --json \
  --shard "${SLURM_ARRAY_TASK_ID:?submit this script with sbatch --array}/$shards"
