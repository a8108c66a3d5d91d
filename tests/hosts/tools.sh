# What the hosts' scripts share, beside say, fail and need. Source it from the root of the repository.
# shellcheck shell=bash
source .dev/tools.sh

# check_generated LANGUAGE...: fails if generated files have drifted, or a function is not covered.
check_generated() { (cd "$THRONG_ROOT" && clang_python -m capi.bindings.generate --check "$@"); }

# Prints the URL of a git repository that holds the checkout as it is now, committed or not.
git_url() {
    local repository
    repository=$(dirname "$THRONG_WORK")/throng.git
    if [[ ! -d $repository ]]; then
        need git:program:git
        git init -q --bare -b main "$repository"
        local git=(git --git-dir "$repository" --work-tree "$THRONG_ROOT" -C "$THRONG_ROOT")
        "${git[@]}" add -A
        "${git[@]}" -c user.name=test -c user.email= -c commit.gpgsign=false commit -q -m "The checkout"
    fi
    echo "file://$repository"
}

# snippets LANGUAGE PAGE: prints the code of a page of docs/hosts, so that it can be run.
snippets() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$THRONG_ROOT/docs/hosts/$2"; }

# play LABEL COMMAND...: runs `COMMAND... SCENARIO RECORDING`, which plays the script of README.md.
# Its hash is kept for comparing, once `throng replay` has reached the same one from its recording.
play() {
    local recording=$THRONG_WORK/played.throng hash replayed
    rm -f "$recording"
    hash=$("${@:2}" "$THRONG_SCENARIO" "$recording") || fail "$1 could not play the script"
    [[ $hash =~ ^[0-9a-f]{16}$ ]] || fail "$1 printed \"$hash\", which is not a hash"
    replayed=$("$THRONG_PROGRAM" replay "$recording" --json) || fail "$1's recording does not verify"
    [[ $replayed == *"\"$hash\""* ]] || fail "$1's recording does not end on its hash, $hash"
    echo "$hash $1" >>"$THRONG_HASHES"
}
