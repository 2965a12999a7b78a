#!/usr/bin/env bash
# Installs what the audit plugin's tests need: PHP, MariaDB and phpcs from Debian, and into .cache
# two releases of WordPress, nginx with php-fpm, and PHP 7.4 from conda-forge. What it cannot get it
# names, and the tests that need it are skipped. With CI=true that is an error. It uses sudo only
# with USE_SUDO=1. Debian's pdftotext comes too, to read a printed report.
set -euo pipefail
cache="$(cd "$(dirname "$0")/.." && pwd)/.cache"
mkdir -p "$cache"
# The Debian suite that has the current WordPress.
suite=forky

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
  local packages=(php-cli php-curl php-gd php-mbstring php-mysql php-sqlite3 php-xml php-zip
    php-codesniffer mariadb-server-core openssl libapparmor1 poppler-utils)
  local installed
  installed=$(dpkg-query -W -f '${Status}\n' "${packages[@]}" 2>/dev/null | grep -c 'ok installed')
  [ "$installed" = "${#packages[@]}" ] && return
  apt_get update && apt_get install -y --no-install-recommends "${packages[@]}"
}

# Runs a recipe in a scratch folder, and keeps the `tree` that it leaves there as .cache/<name>.
make_once() (
  local name=$1 recipe=$2
  [ -d "$cache/$name" ] && return
  work=$(mktemp -d "$cache/unpacking-XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work" && "$recipe" && mv -T tree "$cache/$name"
)

download() {
  apt-get -qq download "$@" 2>/dev/null || { apt_get update && apt-get -qq download "$@"; }
}

# Unpacked rather than installed, since installing these packages would start a web server.
unpack() {
  for package in *.deb; do dpkg -x "$package" "$1" || return; done
}

# Debian links WordPress to its other packages and to /etc. This makes it a plain folder.
unpack_wordpress() {
  unpack root || return
  find root -type l -lname '/*' -delete
  rm root/usr/share/wordpress/wp-config.php
  cp -RLp root/usr/share/wordpress tree
}

oldest_wordpress() {
  download wordpress wordpress-theme-twentytwentythree libjs-cropper libjs-underscore php-getid3 &&
    unpack_wordpress
}

debian_mirror() {
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p | grep .
}

# With a source list and a state of its own, so that the system's apt never sees that suite.
current_wordpress() {
  local mirror packages keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  mirror=$(debian_mirror || { apt_get update && debian_mirror; }) || return
  echo "deb [signed-by=$keyring] $mirror $suite main" >sources.list
  mkdir -p lists/partial
  local private=(-o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$PWD/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$PWD"
    -o Acquire::Languages=none -o APT::Sandbox::User="$(id -un)")
  # The system's hooks would refresh its own caches.
  echo '#clear APT::Update;' >apt.conf
  apt-get -qq -c apt.conf "${private[@]}" --error-on=any update || return
  # Its libraries and its default theme change from one release to the next.
  mapfile -t packages < <(apt-cache "${private[@]}" depends wordpress |
    grep -oE '(libjs-|libphp-|php-getid3|wordpress-theme-)[a-z0-9.+-]*' | sort -u)
  apt-get -qq "${private[@]}" download wordpress "${packages[@]}" && unpack_wordpress
}

web_server() {
  local php
  php=$(php -r 'echo PHP_MAJOR_VERSION, ".", PHP_MINOR_VERSION;') || return
  download nginx nginx-common "php$php-fpm" && unpack root || return
  mkdir tree
  cp root/usr/sbin/nginx root/etc/nginx/{mime.types,fastcgi.conf,snippets/fastcgi-php.conf} tree &&
    cp "root/usr/sbin/php-fpm$php" tree/php-fpm
}

if ! command -v apt-get >/dev/null; then
  leave_out 'the tests on a real WordPress, and phpcs' "they are set up from Debian's packages"
else
  install_programs ||
    leave_out 'PHP, MariaDB and phpcs' 'apt-get could not install them; it needs root, or USE_SUDO=1'
  make_once wordpress oldest_wordpress ||
    leave_out 'the oldest WordPress' 'apt-get could not download it'
  make_once wordpress-current current_wordpress ||
    leave_out 'the current WordPress' "apt-get could not download it from Debian's $suite"
  make_once wordpress-server web_server ||
    leave_out 'nginx and php-fpm' 'apt-get could not download them'
fi

if [ ! -x "$cache/php74/bin/php" ]; then
  if command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$cache/php74" -c conda-forge php=7.4 >/dev/null ||
      leave_out 'the syntax check on PHP 7.4' 'micromamba could not install it'
  else
    leave_out 'the syntax check on PHP 7.4' 'it comes through micromamba, which is not on PATH'
  fi
fi
