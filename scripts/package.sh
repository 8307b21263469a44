#!/usr/bin/env bash
# Packs dist/, the server and the native command, which `make package` builds first, into build/package/ or the folder given.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${1:-$root/build/package}"
out=$(cd "${1:-$root/build/package}" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

version=$("$root/build/native/apron" --version | cut -d ' ' -f 2)
rm -f "$out"/apron-rush-*.zip "$out"/apron-rush-*.tar.gz

# Portals want index.html at the root of the zip.
site=apron-rush-$version-web.zip
(cd "$root/dist" && cmake -E tar cf "$out/$site" --format=zip -- *)

command=apron-rush-$version-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
cmake --install "$root/build/native" --prefix "$stage" --strip >/dev/null
mkdir "$stage/$command"
mv "$stage/bin/apron" "$stage/share/apron-rush/levels" "$stage"/share/doc/apron-rush/* "$stage/$command"
tar -czf "$out/$command.tar.gz" -C "$stage" --owner=0 --group=0 --numeric-owner "$command"

# SQLite's driver is built for one system and processor, so the server's archive is too.
server=apron-rush-$version-server-${command#"apron-rush-$version-"}
cp -R "$root/build/server" "$stage/$server"
cp "$root/server/nginx.conf" "$root/docs/hosts/server.md" "$root/docs/hosts/api.md" "$stage/$server"
cp "$root/build/wasm/notices.txt" "$stage/$server/THIRD-PARTY-NOTICES.txt"
(cd "$root" && node scripts/server-packages.mjs | tar -cf - -T -) | tar -xf - -C "$stage/$server"
tar -czf "$out/$server.tar.gz" -C "$stage" --owner=0 --group=0 --numeric-owner "$server"

printf '%s\n' "$out/$site" "$out/$command.tar.gz" "$out/$server.tar.gz"
