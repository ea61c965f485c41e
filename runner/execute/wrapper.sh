# Runs a trainer and leaves nothing of it behind. Usage: sh wrapper.sh FOLDER COMMAND...
# It leads its own process group. Descriptor 3 is a socket to the supervisor, which closes it to stop the trainer, and
# which the kernel closes if the supervisor is killed.
folder=$1
shift

# torchrun and others start workers in groups of their own; those are found by the variable that they inherited.
kill_strays() {
  for found in $(grep -lszxF -- "LADDER_EXECUTION=$folder" /proc/[0-9]*/environ); do
    pid=${found#/proc/}
    kill -KILL "${pid%/environ}" 2>/dev/null
  done
}

trap 'stopped=1' TERM
(
  trap '' TERM
  read -r _ <&3
  kill -TERM 0
  sleep 10
  kill_strays
  kill -KILL 0
) >/dev/null 2>&1 &

# The subshell's exec makes the first word a program, never a command of this shell's own.
(
  [ -z "$stopped" ] && export LADDER_EXECUTION="$folder" && exec "$@" 3<&-
)
code=$?

trap '' PIPE
if [ -z "$stopped" ]; then
  echo "$code" >"$folder/exit.partial" && mv "$folder/exit.partial" "$folder/exit"
  echo "$code" >&3
fi
[ -z "$stopped" ] && [ "$code" -eq 0 ] || kill_strays
kill -KILL 0
