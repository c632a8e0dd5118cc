#!/bin/sh
# Double-click this to start spyhost. It finds a Python of 3.11 or newer, and runs run_host.py.

here=$(dirname "$0")

wait_and_fail() {
    printf '\nPress Return to close this window. '
    read -r _
    exit 1
}

is_suitable() {
    program=$(command -v "$1") || return 1
    # Apple's own is too old, and asking it starts a download of the developer tools.
    [ "$program" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && return 1
    "$program" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1
}

if [ ! -f "$here/run_host.py" ]; then
    echo "This file has been moved out of the spyhost folder. Put it back, and double-click it there."
    wait_and_fail
fi

# Every library is ready-made for the versions that are named. The last round takes any other.
for version in 3.13 3.14 3.12 3.11 3; do
    for python in "python$version" "/opt/homebrew/bin/python$version" \
        /Library/Frameworks/Python.framework/Versions/3.*/bin/"python$version"; do
        if is_suitable "$python"; then
            "$python" "$here/run_host.py" "$@" || wait_and_fail
            exit 0
        fi
    done
done

echo "spyhost needs Python 3.11 or newer, which is free, and this computer does not have it."
echo "Get it from https://www.python.org/downloads/ and then double-click this file again."
wait_and_fail
