# What ./dev and the scripts that it runs share. Source it from the root of the repository.
# shellcheck shell=bash

say() { printf '== %s\n' "$*" >&2; }

fail() {
    printf 'dev: %s\n' "$*" >&2
    exit 2
}

has_program() { command -v "$1" >/dev/null; }
has_file() { [[ -e $1 ]]; }

has_header() {
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -x c++ - >/dev/null 2>&1
}

has_package() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

cores() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}"; }

# Whether a need is met. It is `PACKAGE`, or `PACKAGE:program|header|file:NAME[,OTHER_NAME]`.
is_met() {
    local package kind names name
    IFS=: read -r package kind names <<<"$1"
    for name in ${names:+${names//,/ }}; do
        "has_$kind" "$name" && return 0
    done
    [[ -z $kind ]] && has_package "$package"
}

can_install() { has_program apt-get && { [[ $EUID -eq 0 ]] || has_program sudo; }; }

# Installs the Debian packages of the needs that are not met. What is there already is not upgraded.
need() {
    local want missing=() headers_only=1 as_root=()
    for want in "$@"; do
        is_met "$want" && continue
        missing+=("${want%%:*}")
        [[ $want == *:header:* ]] || headers_only=0
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    if ! can_install; then
        [[ $headers_only -eq 1 ]] || fail "please install these, by their Debian names: ${missing[*]}"
        say "CMake will download what it cannot find of: ${missing[*]}"
        return 0
    fi
    say "Installing with apt-get: ${missing[*]}"
    [[ $EUID -eq 0 ]] || as_root=(sudo)
    # Stages that run at once take turns, since apt-get waits for only one of its locks.
    local apt=("${as_root[@]}" flock --close /var/lib/apt env DEBIAN_FRONTEND=noninteractive
               apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update || say "Going on with the package lists that are here"
    "${apt[@]}" install -y --no-install-recommends --no-upgrade --no-remove "${missing[@]}" >/dev/null
}

THRONG_TOOLS=${THRONG_TOOLS:-${XDG_CACHE_HOME:-~/.cache}/throng}

# need_conda NAME PACKAGE...: puts conda-forge's packages on PATH, from $THRONG_TOOLS/NAME.
need_conda() {
    local folder=$THRONG_TOOLS/$1 installer
    if [[ $(cat "$folder/.packages" 2>/dev/null) != "${*:2}" ]]; then
        installer=$(command -v micromamba || command -v mamba || command -v conda) ||
            fail "please install micromamba, which fetches these from conda-forge: ${*:2}"
        say "Installing from conda-forge: ${*:2}"
        rm -rf "$folder"
        "$installer" create -q -y -p "$folder" --override-channels -c conda-forge "${@:2}" >/dev/null
        echo "${*:2}" >"$folder/.packages"
    fi
    PATH=$folder/bin:$PATH
}

# Vite 7 and Playwright need a later Node than Debian 12's, which is 18. Where Node is too old, conda-forge's is used.
need_node() {
    local is_recent='const [major, minor] = process.versions.node.split(".").map(Number);
        process.exit(major > 22 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19) ? 0 : 1)'
    has_program npm && node -e "$is_recent" 2>/dev/null && return 0
    say "This needs npm and Node 20.19, or 22.13 or later"
    need_conda node nodejs=22
}

# What configuring and building the default targets takes, and any other needs that are given.
need_build_tools() {
    need "g++:program:${CXX:-c++}" cmake:program:cmake make:program:make,ninja
    need libglm-dev:header:glm/glm.hpp nlohmann-json3-dev:header:nlohmann/json.hpp \
        libxxhash-dev:header:xxhash.h libhwy-dev:header:hwy/highway.h libcli11-dev:header:CLI/CLI.hpp \
        libutfcpp-dev:header:utf8/checked.h libfast-float-dev:header:fast_float/fast_float.h \
        libfmt-dev:header:fmt/compile.h catch2:header:catch2/catch.hpp,catch2/catch_all.hpp \
        librecast-dev:header:recastnavigation/Recast.h,Recast.h libtinyobjloader-dev:header:tiny_obj_loader.h \
        libtinygltf-dev:header:tiny_gltf.h libpugixml-dev:header:pugixml.hpp zlib1g-dev:header:zlib.h \
        libzstd-dev:header:zstd.h "$@"
}

# Fills a folder for THRONG_HEADER_DIR with links to the header-only libraries. A cross build needs them
# apart from the rest of this system's headers, which do not suit another.
link_header_libraries() {
    local name
    mkdir -p "$1"
    for name in CLI fast_float fmt glm hwy nlohmann utf8 xxhash.h; do
        if [[ -e /usr/include/$name ]]; then ln -sfn "/usr/include/$name" "$1/$name"; fi
    done
}

# Configures the folder $BUILD, or build/, with these options on. One that exists keeps its generator
# and its other settings.
configure() {
    local folder=${BUILD:-build} option arguments=()
    for option in THRONG_BUILD_PROGRAM THRONG_BUILD_SHARED "$@"; do
        grep -qs "^$option:BOOL=ON" "$folder/CMakeCache.txt" || arguments+=("-D$option=ON")
    done
    if [[ ! -e $folder/CMakeCache.txt ]]; then
        has_program ninja && arguments+=(-G Ninja)
        has_program ccache && arguments+=(-DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache)
    fi
    cmake -S . -B "$folder" --log-level=WARNING ${arguments[@]+"${arguments[@]}"} >/dev/null
}

# With a base folder, ccache can reuse these objects for a copy of the checkout, such as pip makes.
build() {
    say "Building $*"
    CCACHE_BASEDIR=${CCACHE_BASEDIR:-$PWD} cmake --build "${BUILD:-build}" -j "$(cores)" --target "$@"
}

# Python with libclang, which reads the header for capi/bindings/generate. Only Debian's own has the module.
clang_python() {
    need clang:program:clang python3-clang
    /usr/bin/python3 -B "$@"
}

# Versions of clang-format differ, so the one that the sources follow is preferred.
formatter() { command -v clang-format-14 || command -v clang-format; }

# Every C and C++ file of ours, but for those that are frozen.
sources() {
    find include capi src tests bench examples \( -name node_modules -o -name frozen \) -prune -o \
        -type f \( -name '*.[ch]' -o -name '*.[ch]pp' \) -print | LC_ALL=C sort
}
