# A release is a folder with a program and its own copy of the data. The link `current` names the one in use.
#
# A new release is migrated and tried where no device can reach it, and only then does the link move. Until that one
# rename the old release is untouched, and nothing is recorded. So a failure or a power cut leaves nothing to undo.

PACKAGE=(pyproject.toml README.md service migrations)
LEFTOVERS=(--exclude=__pycache__ --exclude=node_modules)
TRIAL=scorekeeper-trial.service

is_up_to_date() {
  [[ -x $CURRENT/program/bin/python && $(cat "$CURRENT/program/fingerprint" 2>/dev/null) == "$(fingerprint)" ]]
}

fingerprint() {
  echo "$python_version" "$(newest_postgres)"
  tar --create --directory="$CLONE" --sort=name --mtime=@0 --owner=0 --group=0 --mode=0 "${LEFTOVERS[@]}" \
    "${PACKAGE[@]}" requirements/run.txt deploy | sha256sum
}

newest_postgres() {
  printf '%s\n' /usr/lib/postgresql/*/bin/postgres | cut -d/ -f5 | sort --numeric-sort | tail -n 1
}

holds_database() {
  [[ -f $1/postgres/data/PG_VERSION ]]
}

replace_release() {
  release=$(mktemp --directory "$HOME_DIR/release-$(date +%F)-XXXX")
  chmod 755 "$release"
  trap go_back EXIT
  build_program
  bring_data
  try_release
  configure_system
  sync
  [[ ! -e $CURRENT ]] || point "$PREVIOUS" "$(readlink "$CURRENT")"
  point "$CURRENT" "${release##*/}"
  trap - EXIT
}

point() {
  ln --symbolic --force --no-dereference "$2" "$1.new"
  mv --no-target-directory "$1.new" "$1"
  sync "$HOME_DIR"
}

go_back() {
  set +e
  trap '' HUP INT PIPE TERM # the terminal may be gone
  remove_unused_releases
  if is_ours $UNITS/scorekeeper.service && [[ -e $CURRENT ]] && systemctl start scorekeeper.service; then
    unlock_data
    wait_for 300 answers http://127.0.0.1/health &&
      fail "The upgrade failed, for the reason above. The version that you had is running, and has lost nothing."
  fi
  fail "Scorekeeper could not be installed, for the reason above. No record was changed. It is safe to run this again."
}

# Of the previous release only the data stays, as the backup from before the upgrade.
remove_unused_releases() {
  local folder
  end_trial
  for folder in "$HOME_DIR"/release-*; do
    if [[ $folder -ef $CURRENT ]]; then
      continue
    elif [[ $folder -ef $PREVIOUS ]]; then
      rm -rf "$folder/program"
    else
      rm -rf "$folder"
    fi
  done
}

build_program() {
  local pip=("$release/program/bin/pip" install --disable-pip-version-check --no-cache-dir --only-binary=:all:)
  step "Installing the program, which takes a few minutes"
  "python$python_version" -m venv "$release/program"
  quietly "${pip[@]}" --requirement "$CLONE/requirements/run.txt"
  mkdir "$release/source" # building in the clone would leave root's files there
  tar --create --directory="$CLONE" "${LEFTOVERS[@]}" "${PACKAGE[@]}" | tar --extract --directory="$release/source"
  quietly "${pip[@]}" --no-deps "$release/source"
  rm -r "$release/source"
  fingerprint >"$release/program/fingerprint"
}

bring_data() {
  make_data_folder
  if [[ -f $take_over ]]; then
    step "Restoring $take_over"
    install --owner=$SERVICE_USER --mode=600 "$take_over" "$release/data/backup"
    run_in "$release" restore "$release/data/backup" >/dev/null
    rm "$release/data/backup"
  elif [[ -n $take_over ]]; then
    copy_data "$take_over"
  elif [[ -e $CURRENT ]]; then
    ! is_ours $UNITS/scorekeeper.service || systemctl stop scorekeeper.service
    copy_data "$CURRENT/data"
  fi
  step "Preparing the database"
  run_in "$release" migrate
  if (($(<"$release/data/postgres/data/PG_VERSION") < $(newest_postgres))); then
    move_to_newest_postgres
  fi
}

make_data_folder() {
  install --directory --owner=$SERVICE_USER --group=$SERVICE_USER --mode=700 "$release/data"
}

copy_data() {
  step "Copying the records"
  lock_data "$1"
  mkdir --mode=700 "$release/data/postgres"
  cp --archive --dereference "$1/postgres/data" "$release/data/postgres"
  rm -f "$release/data/postgres/data/postmaster.pid"
  chown --recursive $SERVICE_USER: "$release/data"
}

# Takes the private database's own locks, which prove that it has stopped and keep it from starting.
lock_data() {
  exec {users}<"$1/postgres/users.lock"
  if ! flock --timeout 5 "$users" || ! flock --timeout 5 "$1/postgres/server.lock" true; then
    fail "A server is still using $1. Stop it, and run this again."
  fi
}

unlock_data() {
  [[ ! -v users ]] || flock --unlock "$users"
}

move_to_newest_postgres() {
  step "Moving to PostgreSQL $(newest_postgres)"
  run_in "$release" backup "$release/data/backup" >/dev/null
  rm -r "$release/data/postgres"
  run_in "$release" restore "$release/data/backup" >/dev/null
  rm "$release/data/backup"
}

# Runs the new release's own unit on a spare port of loopback, and away from the archives.
# With no club yet, `serve` founds one and prints its key. That goes to a file of root's, and never to the journal.
try_release() {
  local port
  step "Trying it"
  port=$("python$python_version" -I -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
  install --mode=600 /dev/null "$release/greeting"
  {
    render scorekeeper.service "$release" "$port"
    printf '%s\n' "[Service]" "Restart=no" "InaccessiblePaths=$HOME_DIR/archive -/media" \
      "StandardOutput=file:$release/greeting" "StandardError=journal"
  } >/run/systemd/system/$TRIAL
  systemctl daemon-reload
  systemctl start $TRIAL
  wait_for 300 trial_is_decided "$port" || true
  if ! answers "http://127.0.0.1:$port/health" || ! answers "http://127.0.0.1:$port/"; then
    journalctl --unit=$TRIAL --lines=20 --output=cat --no-pager >&2
    fail "The new version did not pass its health check."
  fi
  end_trial
}

trial_is_decided() {
  answers "http://127.0.0.1:$1/health" || ! systemctl is-active --quiet $TRIAL
}

end_trial() {
  [[ -e /run/systemd/system/$TRIAL ]] || return 0
  systemctl stop $TRIAL
  systemctl reset-failed $TRIAL 2>/dev/null || true # there is nothing to reset after a good trial
  rm /run/systemd/system/$TRIAL
}

describe_earlier_records() {
  local folder home
  if [[ -n $take_over ]]; then
    echo "- Copy the records from $take_over, which stays as it is."
    echo "  Devices must be paired again at the new address. Let them send what they hold to the old server first."
    return
  fi
  home=$(getent passwd "${SUDO_USER:-root}" | cut -d: -f6)
  for folder in /var/lib/scorekeeper "$home/.local/share/scorekeeper"; do
    ! holds_database "$folder" ||
      echo "- Start a NEW club. To go on with the records in $folder, answer n and add: --take-over $folder"
  done
}
