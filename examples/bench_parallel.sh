#!/bin/sh
# Plays the shards of one run with GNU parallel, and prints their merged summary as JSON.
#
#   examples/bench_parallel.sh 8 --level expert --games 1000000 --seed 1
#
# To use other machines, each with minesweeper on its PATH: export PARALLEL='--sshloginfile hosts.txt'
set -eu
shards=${1:?give the number of shards, then the options of bench}
shift
seq "$shards" |
  parallel --quote --halt now,fail=1 minesweeper bench "$@" --threads 1 --json --shard "{}/$shards" |
  minesweeper merge --json -
