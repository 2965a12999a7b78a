#!/usr/bin/env bash
# Installs what the audit plugin's tests need: PHP, MariaDB and phpcs from Debian, WordPress into
# .cache/wordpress, and PHP 7.4 from conda-forge into .cache/php74. What it cannot get it names,
# and the tests that need it are skipped. With CI=true that is an error. It uses sudo only with
# USE_SUDO=1.
set -euo pipefail
cache="$(cd "$(dirname "$0")/.." && pwd)/.cache"
mkdir -p "$cache"

leave_out() {
  echo "Left out: $1, because $2." >&2
  [ "${CI:-}" != true ] || exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  else
    [ "${USE_SUDO:-}" = 1 ] && sudo "$@"
  fi
}

apt_get() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@" >/dev/null
}

install_programs() {
  # The -core package has the server without a system service.
  local packages=(php-cli php-curl php-mysql php-xml php-zip php-codesniffer mariadb-server-core)
  local installed
  installed=$(dpkg-query -W -f '${Status}\n' "${packages[@]}" 2>/dev/null | grep -c 'ok installed')
  [ "$installed" = "${#packages[@]}" ] && return
  apt_get update && apt_get install -y --no-install-recommends "${packages[@]}"
}

# Unpacked rather than installed, since the package depends on a web server.
unpack_wordpress() (
  [ -d "$cache/wordpress" ] && return
  work=$(mktemp -d "$cache/wordpress-XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work" || return
  packages=(wordpress wordpress-theme-twentytwentythree libjs-cropper libjs-underscore php-getid3)
  apt-get -qq download "${packages[@]}" 2>/dev/null ||
    { apt_get update && apt-get -qq download "${packages[@]}"; } || return
  for package in *.deb; do dpkg -x "$package" root || return; done
  find root -type l -lname '/*' -delete
  rm root/usr/share/wordpress/wp-config.php
  cp -RLp root/usr/share/wordpress tree && mv tree "$cache/wordpress"
)

if ! command -v apt-get >/dev/null; then
  leave_out 'the tests on a real WordPress, and phpcs' "they are set up from Debian's packages"
else
  install_programs ||
    leave_out 'PHP, MariaDB and phpcs' 'apt-get could not install them; it needs root, or USE_SUDO=1'
  unpack_wordpress || leave_out 'WordPress' 'apt-get could not download it'
fi

if [ ! -x "$cache/php74/bin/php" ]; then
  if command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$cache/php74" -c conda-forge php=7.4 >/dev/null ||
      leave_out 'the syntax check on PHP 7.4' 'micromamba could not install it'
  else
    leave_out 'the syntax check on PHP 7.4' 'it comes through micromamba, which is not on PATH'
  fi
fi
