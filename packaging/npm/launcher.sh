#!/bin/sh
# Starts the program of this name from the package for this system. `install.cjs` puts the program itself in this
# file's place, so this runs only where a package manager skips that script.
set -eu
self=$(realpath "$0")
system=$(uname -sm)
case $system in
"Linux x86_64") package=adr-cli-linux-x64 ;;
"Linux aarch64") package=adr-cli-linux-arm64 ;;
"Darwin x86_64") package=adr-cli-darwin-x64 ;;
"Darwin arm64") package=adr-cli-darwin-arm64 ;;
*) package=adr-cli-win32-x64 ;;
esac
for modules in "${self%/bin/*}/node_modules" "${self%/*/bin/*}"; do
    program=$modules/$package/bin/${self##*/}
    if [ -x "$program" ]; then
        exec "$program" "$@"
    fi
done
echo "adr-cli has no program for $system; install it again without --omit=optional, or build it with cargo" >&2
exit 1
