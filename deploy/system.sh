# The user, the units, and the other files that are made from deploy/files.

UNITS=/etc/systemd/system
STICK_UNIT=scorekeeper-stick.service
NAME_PROGRAM=/usr/local/libexec/scorekeeper-name
FILES=(
  "$UNITS/scorekeeper.service"
  "$UNITS/scorekeeper-name.service"
  "$UNITS/$STICK_UNIT"
  /etc/udev/rules.d/90-scorekeeper-stick.rules
  /usr/local/bin/scorekeeper
  "$NAME_PROGRAM"
  /usr/local/libexec/scorekeeper-stick
)
CADDY_FILES=("$UNITS/scorekeeper-caddy.service" /etc/caddy/scorekeeper.Caddyfile)

system_files() {
  printf '%s\n' "${FILES[@]}" ${domain:+"${CADDY_FILES[@]}"}
}

own_system_files() {
  local path
  for path in "${FILES[@]}" "${CADDY_FILES[@]}"; do
    ! is_ours "$path" || echo "$path"
  done
}

saved_domain() {
  cat $HOME_DIR/domain 2>/dev/null || true
}

has_user() {
  [[ $(getent passwd $SERVICE_USER | cut -d: -f6) == "$HOME_DIR" ]]
}

make_user_and_home() {
  # Unlike useradd, this finishes a user that a power cut left without its group.
  quietly systemd-sysusers --inline "u $SERVICE_USER - Scorekeeper $HOME_DIR"
  render README | write_file "$README"
  install --directory --owner=$SERVICE_USER --group=$SERVICE_USER --mode=700 $HOME_DIR/archive
  touch $HOME_DIR/archive/.keep # to restored records that remember a backup here, an empty folder is an unplugged disk
}

# Prints a file of deploy/files with its blanks filled in. The trial passes a release and a port of its own.
render() {
  local file=$1 release=${2:-$CURRENT} port=${3:-${domain:+$PROXIED_PORT}} listen="--host 0.0.0.0 --port 80"
  local url=http://$NAME
  [[ -z $port ]] || listen="--port $port"
  [[ -z $domain ]] || url=https://$domain
  sed -e "s|@MARK@|$MARK|; s|@USER@|$SERVICE_USER|g; s|@HOME@|$HOME_DIR|; s|@RELEASE@|$release|g; s|@LOCK@|$LOCK|" \
    -e "s|@LISTEN@|$listen|; s|@PORT@|$port|; s|@URL@|$url|; s|@NAME@|$NAME|; s|@DOMAIN@|$domain|" \
    -e "s|@STICK@|$STICK_DIR|g" "$CLONE/deploy/files/$file"
}

configure_system() {
  local path
  for path in $(system_files); do
    render "${path##*/}" | write_file "$path" "$([[ $path == /usr/local/* ]] && echo 755 || echo 644)"
  done
  [[ -n $domain ]] || remove_files "${CADDY_FILES[@]}"
  echo "$domain" | write_file $HOME_DIR/domain
  mkdir -p $STICK_DIR
  systemctl daemon-reload
}

start_services() {
  local units=(scorekeeper.service scorekeeper-name.service ${domain:+scorekeeper-caddy.service})
  step "Starting Scorekeeper"
  systemctl enable --quiet "${units[@]}"
  systemctl restart "${units[@]}"
  sync
  notice_stick
  wait_for 300 answers http://127.0.0.1/health ||
    fail "Scorekeeper doesn't answer. Its records are safe. For the reason, see: sudo journalctl -u 'scorekeeper*'"
}

# Applies the new rule to a stick that is already in.
notice_stick() {
  udevadm control --ping 2>/dev/null || return 0 # a container has no udev
  udevadm control --reload
  udevadm trigger --subsystem-match=block --settle
  [[ ! -e /dev/scorekeeper_stick ]] || systemctl start --no-block $STICK_UNIT
}

unconfigure_system() {
  remove_files "${FILES[@]}" "${CADDY_FILES[@]}"
  systemctl daemon-reload
  rmdir $STICK_DIR 2>/dev/null || true # it stays if someone else has put something there
}

remove_files() {
  local path
  for path; do
    is_ours "$path" || continue
    [[ $path != "$UNITS"/* ]] || { systemctl daemon-reload && systemctl disable --quiet --now "${path##*/}"; }
    rm "$path"
  done
}
