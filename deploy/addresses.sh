# The last thing that the installer prints: how to reach the club.

print_addresses() {
  local number address
  number=$($NAME_PROGRAM --address)
  address=http://$NAME
  echo
  if [[ -z $number ]]; then
    echo "This computer is on no network. Once it is, the address below will work."
  elif ! wait_for 15 name_leads_to_us; then
    echo "The name $NAME doesn't lead to this computer. Is there another Scorekeeper on this network?"
    address=http://$number
  fi
  if [[ -n $domain ]]; then
    address=https://$domain
    wait_for 30 answers --insecure --resolve "$domain:443:127.0.0.1" "$address/health" ||
      echo "$domain has no certificate yet. It must lead to this computer, on ports 80 and 443. Caddy keeps trying."
  fi

  print_qr_code "$address/${key:+#key=$key}"
  echo "Scorekeeper is at $address"
  [[ -z $number ]] || echo "On this network it is also at http://$number, until the router changes that number."
  if [[ -z $key ]]; then
    echo "For a new manager's link, run: sudo $0 --new-key"
    return
  fi
  printf '\n%s\n  %s\n' "Scan the code with your phone, or open the manager's link:" "$address/#key=$key"
  [[ -z $number ]] || printf '%s\n  %s\n' "If that doesn't open, use:" "http://$number/#key=$key"
  echo "Whoever has that link manages the club. It is shown only this once. For a new one, run: sudo $0 --new-key"
}

name_leads_to_us() {
  local found
  found=$(avahi-resolve -4 --name "$NAME" 2>/dev/null | cut -f2)
  [[ -n $found && -n $(ip -4 -oneline address show to "$found") ]]
}

# The text goes through a pipe, since any user can read a process's arguments.
print_qr_code() {
  printf '\e[97;40m' # a code drawn in the terminal's own colours would be inverted on a light one
  "$CURRENT/program/bin/python" -I -X utf8 -c 'import segno; segno.make_qr(input()).terminal(compact=True)' <<<"$1"
  printf '\e[0m\n'
}
