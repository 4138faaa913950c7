# The command line, and asking before anything is changed.

usage() {
  cat <<END
Usage: sudo scripts/install [OPTIONS]

Installs Scorekeeper as a service at http://$NAME. Run it again to upgrade.

  --domain NAME     Also serve https://NAME, through Caddy. Upgrades remember it.
  --no-domain       Stop doing that.
  --take-over PATH  Start from the data folder of a server that was run by hand, or from a backup.
  --new-key         Only print a new manager's link. With several clubs, add --club NAME.
  --uninstall       Remove Scorekeeper, and keep the club's records.
  --yes             Don't ask before making the changes.
END
}

# Leaves `domain` unset unless an option speaks of it.
parse_options() {
  action=install_or_upgrade take_over="" club="" key="" agreed=""
  unset domain
  while (($#)); do
    case $1 in
      --domain=* | --take-over=* | --club=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" ;;
    esac
    case $1 in
      --domain | --take-over | --club) [[ ${2:-} == [!-]* ]] || fail "$1 needs a value. See: $0 --help" ;;&
      --domain) domain=${2,,} && shift ;;
      --take-over) take_over=$(realpath --canonicalize-missing "$2") && shift ;;
      --club) club=$2 && shift ;;
      --no-domain) domain="" ;;
      --new-key) choose_action print_new_key ;;
      --uninstall) choose_action uninstall ;;
      --yes | -y) agreed=yes ;;
      --help | -h) usage && exit ;;
      *) fail "There is no option $1. See: $0 --help" ;;
    esac
    shift
  done
  [[ ! -v domain && -z $take_over ]] || choose_action install_or_upgrade
  [[ -z $club || $action == print_new_key ]] || fail "--club goes with --new-key."
  [[ -z ${domain:-} || $domain =~ ^([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*$ ]] ||
    fail "--domain takes a name such as scores.example.org, with no https:// and no port."
}

choose_action() {
  [[ $action == install_or_upgrade ]] || fail "--new-key and --uninstall each go alone. See: $0 --help"
  action=$1
}

confirm() {
  local answer
  [[ -z $agreed ]] || return 0
  read -r -p "Go on? [Y/n] " answer || fail "Nothing was changed. To go on without being asked, add --yes."
  [[ ${answer,,} =~ ^(y|yes|)$ ]] || fail "Nothing was changed."
}
