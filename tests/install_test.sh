#!/bin/sh
# Installs from a `make dist` tarball and from a git clone, and uses each copy with its source gone.
# Also checks that the build notices a new symbol, and names a broken one.
set -eu
cd "$(dirname "$0")/.."
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

build_and_install() {
    ./configure --quiet --prefix="$scratch/$1" CFLAGS=-O0
    make -s -j"$(nproc)" install >/dev/null
}

use_installed() {
    prefix=$scratch/$1
    cd "$prefix"
    rm -rf "$scratch/source"
    bin/binder compile share/doc/binder/docs/examples/frostmere.book -o plan.json
    bin/binder show plan.json | grep -q 'Snowy Plains'
    bin/binder map plan.json --pixels 64 -o map.png
    bin/binder master FrozenAge | bin/binder check - | grep -q bindable
    for file in man/man1/binder.1 bash-completion/completions/binder zsh/site-functions/_binder \
        fish/vendor_completions.d/binder.fish; do
        test -s "share/$file"
    done
    echo "install from a $1: ok"
}

check_new_symbols() {
    mkdir symbols/omen
    echo '{"schema": 2, "name": "Omen", "category": "omen",
           "semantics": {"role": "weather", "value": "storm"}}' >symbols/omen/dark.json
    make -s
    ./binder pages omen --json | grep -q '"tab":.*"Omen"'
    echo '{"schema": 2}' >symbols/omen/broken.json
    if make -s 2>errors; then
        echo "a broken symbol did not fail the build" >&2
        exit 1
    fi
    grep -q 'symbols/omen/broken.json.*"name"' errors
}

make -s dist
mkdir "$scratch/source"
tar -xf binder-*.tar.gz -C "$scratch/source" --strip-components=1
cd "$scratch/source"
build_and_install tarball
check_new_symbols
use_installed tarball

git clone --quiet "file://$project" "$scratch/source"
cd "$scratch/source"
autoreconf --install 2>/dev/null
build_and_install clone
use_installed clone
