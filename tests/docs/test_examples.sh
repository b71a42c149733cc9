#!/usr/bin/env bash
# Runs the ```sh blocks of each page in order, in a folder of the page's own. A ```yaml block that
# is followed by "Save that as `NAME`" becomes that file. Lines that open a window, build or need
# ffmpeg are left out.
source tests/support/common.sh

# The examples give the solvers a few seconds, which is too little under the sanitizers.
if [[ $(readelf -d "$FIVEFOLD") == *libasan* ]]; then
    echo "left to the plain build"
    exit 0
fi

script_of() {
    awk '
        /^```/ { kind = substr($0, 4); if (kind == "yaml") yaml = ""; next }
        kind == "yaml" { yaml = yaml $0 "\n" }
        /^Save that as `/ { split($0, part, "`"); printf "cat > %s <<\\END\n%sEND\n", part[2], yaml }
        kind == "sh" && !/^(fivefold( (menu|play|edit|replay|open)( |$)| *#|$)|scripts\/|cmake|cpack|ctest|ffmpeg)/
    ' "$1"
}

ran=0
for page in README.md docs/*.md; do
    script=$(script_of "$page") folder=$work/${page##*/}
    mkdir "$folder"
    cp -r levels "$folder"
    (cd "$folder" && PATH=${FIVEFOLD%/*}:$PATH bash -euxo pipefail -c "$script") > "$work/out" 2>&1 ||
        die "an example in $page fails: $(tail -n 8 "$work/out")"
    ran=$((ran + $(grep -c '^+ fivefold' "$work/out" || true)))
done
((ran >= 15)) || die "only $ran commands were found"
