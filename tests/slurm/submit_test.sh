#!/usr/bin/env bash
# Runs `submit` on a Slurm of one node. Its daemons check nobody's identity, so they get a network of their own. They
# also get their own process ids, so that nothing outlives this script.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin
program=$(readlink -f "${1:?usage: submit_test.sh SEGATTN_TUNE}")

if [[ ${2:-} != --inside ]]; then
  private=(unshare --net --uts --pid --mount-proc --kill-child)
  if ! "${private[@]}" true; then
    echo "skipped: this test needs root, and the right to make namespaces" >&2
    exit 0
  fi
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  "${private[@]}" "$0" "$program" --inside "$scratch"
  exit
fi
cd "$3"

fail() {
  echo "FAILED: $*" >&2
  find . -name '*.log' -exec tail -n 15 --verbose {} + >&2
  exit 1
}

await() {
  local deadline=$((SECONDS + 300))
  until "$@"; do
    ((SECONDS < deadline)) || fail "waited in vain for: $*"
    sleep 0.1
  done
}

node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }

queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

start_slurm() {
  unset "${!SLURM_@}" "${!SBATCH_@}" "${!SQUEUE_@}" "${!SCANCEL_@}" "${!SINFO_@}"
  hostname localhost
  ip link set lo up
  ip address add 127.0.0.2/8 dev lo # with 127.0.0.1 alone, no name resolves
  mkdir state spool
  export SLURM_CONF=$PWD/slurm.conf
  cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool
SlurmctldPidFile=$PWD/slurmctld.pid
SlurmdPidFile=$PWD/slurmd.pid
NodeName=localhost NodeAddr=127.0.0.1 CPUs=3
PartitionName=all Nodes=localhost Default=YES
END
  slurmctld -D &>slurmctld.log &
  slurmd -D &>slurmd.log &
  await node_is_idle
}

# Every path has this in it.
odd=$'it\'s "a" $(touch expanded) %a %% \r\nname'
mkdir "$odd"
echo '{"batch": [1, 4, 32], "query_len": 1, "seq_len": [512, 8192], "heads": [[4, 1]], "dim": [32, 64, 128]}' \
  >"$odd/grid.json"
tune=(--arch gfx1201 --grid "$odd/grid.json")

# Sets `array` to the id of the shards' job.
submit() {
  "$program" submit --shards 3 --sbatch="--comment=$odd" -- "${tune[@]}" --db "$odd/$1.sqlite" --out "$odd/$1" >submit.log
  array=$(sed -nE '1s/^job ([0-9]+):.*/\1/p' submit.log)
}

expect_table_of_one_process() {
  await queue_is_empty
  diff -r alone "$odd/$1" || fail "the table in $1 is not that of one process"
}

start_slurm
"$program" "${tune[@]}" --db alone.sqlite --out alone &>alone.log || fail "one process could not tune"
(($(wc -l <alone/gfx1201.jsonl) >= 18)) || fail "one process left cells out"

submit whole
expect_table_of_one_process whole
echo "three shards give the table of one process (at $SECONDS s)"

for signal in KILL TERM; do
  work=$odd/$signal.sqlite.shards
  SEGATTN_CACHE_DIR=$PWD/cache-$signal submit "$signal" # with all to compile, so that the shard is caught at work
  await test -s "$work/shard-0.sqlite-wal"
  if [[ $signal == KILL ]]; then
    # As for a lack of memory, with no warning.
    job=$(squeue --noheader --jobs "${array}_0" --format=%A)
    mapfile -t processes < <(scontrol listpids "$job" | awk '$1 ~ /^[0-9]+$/ { print $1 }')
    for process in "${processes[@]}"; do
      [[ ! /proc/$process/exe -ef $program ]] || kill -KILL "$process" 2>/dev/null || true
    done
  else
    scancel "${array}_0"
  fi
  await queue_is_empty
  grep -q 'did not finish: 0\.' "$work/finish.log" || fail "the last job did not name the killed shard"
  [[ ! -e $odd/$signal/gfx1201.jsonl ]] || fail "a table was written without shard 0"
  submit "$signal"
  expect_table_of_one_process "$signal"
  echo "so they do when one gets SIG$signal and is run again (at $SECONDS s)"
done
[[ -z $(find . -name expanded) ]] || fail "a name was run as a command"
