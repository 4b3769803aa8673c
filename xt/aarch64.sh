#!/usr/bin/env bash
# Builds the last commit for 64-bit ARM, and tests it under qemu-user with Debian's arm64 Perl. Then it compares the
# advice on every real hand with this machine's. It installs what it needs, so run it as root on Debian, after `make`:
#   GAME_MAHJONG_CORPUS=FOLDER xt/aarch64.sh
set -euo pipefail
cd "$(dirname "$0")/.."
native=$PWD
hands=$(realpath "${GAME_MAHJONG_CORPUS:?must name the folder of outside data}/hands.txt")
perl_version=$(perl -e 'printf "%d.%d", @{ $^V->{version} }')
target=aarch64-unknown-linux-gnu

packages=(qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross "libperl$perl_version:arm64" libcrypt-dev:arm64)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    dpkg --add-architecture arm64
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" >/dev/null
fi

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
rust="${XDG_CACHE_HOME:-$HOME/.cache}/game-mahjong/rust-aarch64"
if [ ! -x "$rust/bin/cargo" ]; then
    micromamba create --quiet --yes --prefix "$rust" --channel conda-forge "rust=$oldest" "rust-std-$target=$oldest"
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git clone --quiet . "$work/source"

# The kernel cannot start an ARM program by itself, so Perl must take this script for its own path.
cat >"$work/perl" <<SCRIPT
#!/bin/sh
exec qemu-aarch64 /usr/bin/perl$perl_version-aarch64-linux-gnu -I$work -MUnderQemu "\$@"
SCRIPT
chmod +x "$work/perl"
echo "\$^X = '$work/perl';" >"$work/UnderQemu.pm"

cd "$work/source"
export CARGO="$rust/bin/cargo" RUSTC="$rust/bin/rustc" RUSTDOC="$rust/bin/rustdoc" CARGO_BUILD_TARGET=$target
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64
"$work/perl" Makefile.PL PERL="$work/perl" FULLPERL="$work/perl"
make

"$work/perl" -Mblib bin/mahjong advise --json --all --file "$hands" >"$work/arm.json"
(cd "$native" && perl -Mblib bin/mahjong advise --json --all --file "$hands") | cmp - "$work/arm.json"
echo "The advice on $(wc -l <"$work/arm.json") hands is the same, byte for byte."

make test HARNESS_OPTIONS=j2
# That one test starts a C program by itself, which the kernel cannot do.
"$CARGO" test --workspace --locked --no-fail-fast -- --skip a_c_program
