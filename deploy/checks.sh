# Reasons to stop before anything is changed.

check_system() {
  if ! command -v apt-get >/dev/null || [[ ! -d /run/systemd/system ]]; then
    fail "This needs Debian, Ubuntu or Raspberry Pi OS, running systemd. Elsewhere, use Docker: see docs/commands.md."
  fi
  ((EUID == 0)) || fail "This needs root. Run it with sudo."
}

# It takes dpkg's word and not the kernel's, since 32-bit Raspberry Pi OS runs on a 64-bit kernel.
check_architecture() {
  case $1 in
    amd64 | arm64) ;;
    armhf | armel) fail "This system is 32-bit, and Scorekeeper needs 64. Install Raspberry Pi OS (64-bit), on a Pi 3 or newer." ;;
    *) fail "Scorekeeper needs a 64-bit PC (amd64) or ARM (arm64) system, and this one is $1." ;;
  esac
}

check_python() {
  dpkg --compare-versions "$1" ge 3.11 || fail \
    "This system's Python is $1, and Scorekeeper needs 3.11 or newer." \
    "Use Debian 12, Ubuntu 24.04 or Raspberry Pi OS Bookworm, or a later one."
}

check_nothing_is_in_the_way() {
  local path
  for path in $(system_files); do
    check_file "$path"
  done
  is_ours "$README" || check_empty "$HOME_DIR"
  is_ours "$UNITS/$STICK_UNIT" || check_empty "$STICK_DIR"
  if getent passwd $SERVICE_USER >/dev/null && ! has_user; then
    fail "There is a user $SERVICE_USER that this installer didn't make. Rename or remove it, and run this again."
  fi
  if [[ -n $domain && ! -e $NO_CADDY ]] && systemctl is-enabled --quiet caddy.service 2>/dev/null; then
    fail "Caddy already runs here with a Caddyfile that this installer didn't make, and would need the same ports." \
      "Put Scorekeeper behind it by hand (docs/operating.md), or turn it off: sudo systemctl disable --now caddy"
  fi
  command -v ss >/dev/null || fail "Looking for a free port needs iproute2: sudo apt-get install -y iproute2"
  check_port 80
  [[ -z $domain ]] || { check_port 443 && check_port $PROXIED_PORT; }
}

check_file() {
  if [[ ! -e $1 && ! -L $1 ]] || is_ours "$1"; then
    return
  fi
  [[ $1 == "$UNITS/scorekeeper.service" ]] ||
    fail "$1 is in the way, and this installer didn't make it. Move it away, and run this again."
  local folder
  folder=$(systemctl show --property=Environment scorekeeper.service | grep -Po 'SCOREKEEPER_DATA_DIR=\K\S+' || true)
  fail "$1 was written by hand, so this installer leaves it alone. To replace it and keep its records, run:" \
    "  sudo systemctl disable --now scorekeeper" \
    "  sudo mv $1 $1.old" \
    "  sudo $0 --take-over ${folder:-ITS_DATA_FOLDER}"
}

check_empty() {
  if [[ -n $(ls --almost-all --ignore='*.scorekeeper-new' "$1" 2>/dev/null) ]]; then
    fail "$1 holds files that this installer didn't make. Move it away, and run this again."
  fi
}

check_port() {
  local pid
  for pid in $(ss --no-header --listening --tcp --numeric --processes "sport = :$1" | grep -Po 'pid=\K\d+'); do
    grep --quiet --extended-regexp '/scorekeeper(-caddy)?\.service$' "/proc/$pid/cgroup" ||
      fail "Port $1 is in use by $(<"/proc/$pid/comm") (process $pid), and Scorekeeper needs it." \
        "Stop that program, keep it from starting at boot, and run this again."
  done
}

check_take_over() {
  [[ -n $take_over ]] || return 0
  if [[ -e $CURRENT && -e $UNFINISHED && $(<$UNFINISHED) == "$take_over" ]]; then
    take_over="" # an interrupted run has already copied it
    return
  fi
  [[ ! -e $CURRENT ]] || fail \
    "$HOME_DIR already has a club's records, which --take-over never replaces. To upgrade, leave it out." \
    "To start afresh from $take_over, first run this with --uninstall, and move $HOME_DIR away."
  if holds_database "$take_over"; then
    lock_data "$take_over"
    unlock_data
  elif [[ ! -f $take_over ]]; then
    fail "$take_over is neither a backup nor a data folder, which would have postgres/data in it."
  fi
}
