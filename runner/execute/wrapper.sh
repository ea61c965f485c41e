# Runs a trainer and leaves nothing of it behind. Usage: sh wrapper.sh FOLDER COMMAND...
# It leads its own process group. Descriptor 3 is a socket to the supervisor, which closes it to stop the trainer, and
# which the kernel closes if the supervisor is killed.
folder=$1
shift

# The trainer's processes are found by the variable that they inherit, since torchrun's leave the group.
# Fails if there is none.
signal_trainer() {
  found=$(grep -lszxF -- "LADDER_EXECUTION=$folder" /proc/[0-9]*/environ)
  for file in $found; do
    pid=${file#/proc/}
    kill "-$1" "${pid%/environ}" 2>/dev/null
  done
  [ -n "$found" ]
}

trap 'stopped=1' TERM
(
  trap '' TERM
  read -r _ <&3
  kill -TERM $$
  signal_trainer TERM || kill -TERM 0
  sleep 10
  signal_trainer KILL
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
  [ "$code" -eq 0 ] || signal_trainer KILL
else
  # A script that launched the trainer dies at once, while the trainer may still be saving its state.
  while signal_trainer 0; do sleep 0.1; done
fi
kill -KILL 0
