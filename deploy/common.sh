# Where things go, and what every step needs.

NAME=scorekeeper.local
SERVICE_USER=_scorekeeper # with Debian's underscore, since a person's login may well be "scorekeeper"
HOME_DIR=/srv/scorekeeper # not /var/lib/scorekeeper, where root's servers that are run by hand keep their data
CURRENT=$HOME_DIR/current
PREVIOUS=$HOME_DIR/previous
README=$HOME_DIR/README
UNFINISHED=$HOME_DIR/unfinished # is there until a first install has shown its link, and names what that takes over
STICK_DIR=/media/scorekeeper
PROXIED_PORT=8000
LOCK=/run/scorekeeper-install.lock
MARK="# Made by Scorekeeper's installer, which overwrites it."

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

step() {
  echo "==> $1"
}

take_lock() {
  exec {lock}>"$LOCK"
  flock --nonblock "$lock" || fail "Another installer, or a scorekeeper command, is running. Wait for it to end."
}

is_ours() {
  grep --quiet --no-messages --line-regexp --fixed-strings "$MARK" "$1"
}

# Writes standard input to a file, whole or not at all even in a power cut.
write_file() {
  local path=$1 mode=${2:-644}
  mkdir -p "${path%/*}"
  install --mode="$mode" /dev/stdin "$path.scorekeeper-new"
  sync "$path.scorekeeper-new"
  mv "$path.scorekeeper-new" "$path"
}

# Runs a release's scorekeeper command on that release's data, as the service's user.
run_in() {
  local release=$1
  shift
  setpriv --reuid=$SERVICE_USER --regid=$SERVICE_USER --clear-groups --reset-env \
    env --chdir=/ SCOREKEEPER_DATA_DIR="$release/data" "$release/program/bin/scorekeeper" "$@"
}

# Runs a command each second until it succeeds, or that many seconds have passed.
wait_for() {
  local deadline=$((SECONDS + $1))
  shift
  until "$@"; do
    ((SECONDS < deadline)) || return 1
    sleep 1
  done
}

answers() {
  curl --disable --silent --fail --noproxy '*' --max-time 5 --output /dev/null "$@"
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  echo "$output" >&2
  return 1
}
