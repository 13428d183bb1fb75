# Sets up Rust for Windows and macOS on Debian or Ubuntu. The other scripts source it.
#
# It needs micromamba. The compiler is conda-forge's, with its source, from which each target's
# standard library is built. All of it is kept in ~/.cache/rayboard, or in $RAYBOARD_TOOLS.

TOOLS=${RAYBOARD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/rayboard}
WINDOWS=x86_64-pc-windows-gnu
MACOS=aarch64-apple-darwin
RUST=$TOOLS/rust-1.95.0

# Installs a Debian package for each COMMAND:PACKAGE whose command is missing.
need() {
  local missing=() pair
  for pair in "$@"; do
    command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    local as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
  fi
}

# Installs conda-forge's packages in a folder, unless that has been done.
conda_folder() {
  local folder=$1
  shift
  if [ ! -e "$folder/.complete" ]; then
    command -v micromamba >/dev/null || { echo "This needs micromamba on PATH." >&2; exit 1; }
    rm -rf "$folder"
    MAMBA_ROOT_PREFIX=$TOOLS/mamba micromamba create --yes --quiet --channel conda-forge --prefix "$folder" "$@"
    touch "$folder/.complete"
  fi
}

# Runs a command with the Rust that builds for other systems.
cross() {
  conda_folder "$RUST" rust=1.95.0 rust-src=1.95.0
  local objects=$RUST/lib/rustlib/$WINDOWS/lib part
  # Every Windows program is linked with these two, which cargo does not build.
  for part in rsbegin rsend; do
    if [ ! -e "$objects/$part.o" ]; then
      mkdir -p "$objects"
      RUSTC_BOOTSTRAP=1 "$RUST/bin/rustc" --target $WINDOWS --emit obj -o "$objects/$part.o" \
        "$RUST/lib/rustlib/src/rust/library/rtstartup/$part.rs"
    fi
  done
  PATH=$RUST/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort \
    CARGO_TARGET_DIR=$TOOLS/target "$@"
}
