# Installs what it takes to build and test for Windows and macOS, on Debian or Ubuntu. The other
# scripts source it. What is not a system package is kept in ~/.cache/rayboard, or in $RAYBOARD_TOOLS.

TOOLS=${RAYBOARD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/rayboard}
WINDOWS=x86_64-pc-windows-gnu
MACOS=aarch64-apple-darwin
RUST=$TOOLS/rust-1.95.0
WINDOWS_PYTHON=$TOOLS/python-for-windows

# Ends the script unless COMMAND is there, with the NOTE that follows it.
require() {
  command -v "$1" >/dev/null || { echo "This needs $1 on PATH. $2" >&2; exit 1; }
}

# Installs a Debian package for each COMMAND:PACKAGE whose command is missing.
need() {
  local missing=() pair
  for pair in "$@"; do
    command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    require apt-get "Or install these yourself: ${missing[*]}"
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
    require micromamba "It installs: $*"
    rm -rf "$folder"
    MAMBA_ROOT_PREFIX=$TOOLS/mamba micromamba create --yes --quiet --channel conda-forge --prefix "$folder" "$@"
    touch "$folder/.complete"
  fi
}

prepare_wine() {
  need wine:wine x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32 pkill:procps
  [ -e /usr/lib/wine/wine64 ] || need wine64:wine64
  # Without it, Linux now and then puts a new process's heap at an address that Wine needs.
  [ -e /usr/lib/wine/wine64-preloader ] || need wine64-preloader:wine64-preloader
  CONDA_OVERRIDE_WIN=10 conda_folder "$WINDOWS_PYTHON" --platform win-64 python=3.12
}

# Gets the standard library for both systems: from rustup where that works, and else as the source
# that comes with conda-forge's Rust. Sets $STANDARD_LIBRARY to `rustup` or `source`.
prepare_targets() {
  [ -z "${STANDARD_LIBRARY:-}" ] || return 0
  export STANDARD_LIBRARY=rustup
  timeout 300 rustup target add $WINDOWS $MACOS >/dev/null 2>&1 && return
  STANDARD_LIBRARY=source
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
}

# Runs a command with a Rust that builds for other systems.
cross() {
  prepare_targets
  if [ "$STANDARD_LIBRARY" = rustup ]; then
    CARGO_TARGET_DIR=$TOOLS/target "$@"
  else
    PATH=$RUST/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort \
      CARGO_TARGET_DIR=$TOOLS/target "$@"
  fi
}
