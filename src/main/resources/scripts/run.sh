#!/bin/sh
# Runs a program on every test and gathers what it prints in results.txt.
# LIMIT is the seconds after which a run is stopped.
if [ $# -eq 0 ]; then
  echo "usage: sh run.sh PROGRAM [ARGUMENT...]" >&2
  exit 2
fi
suite=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
results=$suite/results.txt
export CLASSPATH="${CLASSPATH:-$PWD}"

# The program runs in another folder, so its paths must be absolute.
for word do
  shift
  case $word in /*) ;; *) [ -e "$word" ] && word=$PWD/$word ;; esac
  set -- "$@" "$word"
done
if ! command -v -- "$1" >/dev/null || { [ -e "$1" ] && [ ! -x "$1" ]; }; then
  echo "$1 is not a program that can be run. Compile it first." >&2
  exit 2
fi

work=$(mktemp -d) || exit 2
trap 'kill -9 $program $clock 2>/dev/null; rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM
cd "$work" && echo "cordon-results 1" >"$results" || exit 2
for test in "$suite"/tests/*.in; do
  name=$(basename "$test" .in)
  rm -f zu.in zu.out
  cp "$test" zu.in
  echo ok >ending
  # The judge's stack is as large as its memory; a flood of output is cut off.
  # shellcheck disable=SC3045 # dash, bash, zsh and BusyBox all have ulimit -s and -H.
  (ulimit -s "$(ulimit -H -s)"; ulimit -f 2048; exec "$@") <"$test" >stdout 2>/dev/null &
  program=$!
  (sleep 1; echo slow >ending; sleep $((${LIMIT:-5} - 1)); echo timeout >ending; kill -9 $program) >/dev/null 2>&1 &
  clock=$!
  wait $program 2>/dev/null
  code=$?
  kill -9 $clock 2>/dev/null
  wait $clock 2>/dev/null
  program='' clock=''
  ending=$(cat ending)
  [ $code -ne 0 ] && [ "$ending" != timeout ] && ending="crash $code"
  [ -s zu.out ] && output=zu.out || output=stdout
  {
    echo "test $name"
    awk '{ print "< " $0 }' "$test"
    head -c 20000 "$output" | LC_ALL=C tr -c '\n -~' ' ' | awk '{ print "> " $0 }'
    echo "exit ${ending:-slow}"
  } >>"$results"
  echo "$name: $ending"
done
echo end >>"$results"
echo "Now drop this file on Cordon's Contest tab: $results"
