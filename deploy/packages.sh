# The distribution's packages.

NO_CLUSTER=/etc/postgresql-common/createcluster.d/scorekeeper.conf
NO_CADDY=/etc/systemd/system/caddy.service.d/scorekeeper.conf

# Python and PostgreSQL are asked for by version, so that an upgrade of the distribution leaves those in use in place.
choose_packages() {
  local package
  apt-get update -qq || echo "The lists of packages could not be refreshed. Going on with the old ones."
  python_version=$(default_version python3-venv)
  check_python "$python_version"
  packages=("python$python_version-venv" "postgresql-$(default_version postgresql)" avahi-daemon avahi-utils curl)
  [[ -z $domain ]] || packages+=(caddy)
  missing_packages=()
  for package in "${packages[@]}"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing_packages+=("$package")
  done
}

# Prints the version that a package such as postgresql stands for.
default_version() {
  LC_ALL=C apt-cache depends "$1" | grep -Po 'Depends: (python|postgresql-)\K\d+\.?\d+' ||
    fail "apt knows no package $1. Is this computer connected to the Internet?"
}

install_packages() {
  local broken
  export DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1
  if [[ -n ${missing_packages[*]} ]]; then
    step "Installing packages, which takes a few minutes"
    # Left alone, PostgreSQL's package would start a cluster that nothing uses, and Caddy's would take port 80.
    printf '%s\n' "$MARK" "create_main_cluster = false" | write_file $NO_CLUSTER
    [[ " ${missing_packages[*]} " != *" caddy "* ]] || hold_back_caddy
    dpkg --configure --pending &>/dev/null </dev/null || true # after an interrupted run; apt mends the rest
    mapfile -t broken < <(dpkg-query --show --showformat='${db:Status-Eflag} ${Package}\n' | sed -n 's/^reinstreq //p')
    quietly apt-get install --yes --fix-broken --no-install-recommends --no-remove \
      --option DPkg::Lock::Timeout=600 "${missing_packages[@]}" "${broken[@]}"
  fi
  end_package_holds
  apt-mark manual "${packages[@]}" >/dev/null
}

hold_back_caddy() {
  printf '%s\n' "$MARK" "[Unit]" "ConditionPathExists=/nonexistent" | write_file $NO_CADDY
}

end_package_holds() {
  rm -f $NO_CLUSTER
  [[ -e $NO_CADDY ]] || return 0
  systemctl disable --quiet caddy.service || true # it is missing if its package never arrived
  rm $NO_CADDY
  rmdir --ignore-fail-on-non-empty "${NO_CADDY%/*}"
}
