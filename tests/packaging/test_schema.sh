#!/usr/bin/env bash
# The JSON Schema accepts every shipped level, and refuses what the reader refuses.
source tests/support/common.sh

gives 0 schema
mv "$work/out" "$work/schema.json"
mkdir "$work/bad"
spoil() {
    local bad=$work/bad/${BASH_LINENO[0]}.yaml
    sed "$2" "levels/$1.yaml" > "$bad"
    gives 2 check "$bad"
}
spoil magnet/intake 's/mass: 200/mass: 2/'
spoil magnet/intake 's/mass: 200/weight: 200/'
spoil magnet/intake 's/material: metal/material: cheese/'
spoil magnet/intake 's/^start:.*/start: [0, 1]/'
spoil magnet/intake 's/count: 2,//'
spoil cube/first-steps '/^start/d'
spoil gems/first-spark 's/^format: 1/format: 2/'
spoil gems/first-spark 's/^game: gems/game: runner/'
spoil runner/picnic 's/^game: runner/game: chess/'
spoil garden/fern 's/^sky:.*/sky: blue/'

# Debian's own Python, which is the one that has its packages.
/usr/bin/python3 - "$work" <<'END'
import glob, json, sys
import jsonschema, yaml

schema = json.load(open(f"{sys.argv[1]}/schema.json", encoding="utf-8"))
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)

def faults(path):
    level = yaml.load(open(path, encoding="utf-8"), yaml.CSafeLoader)
    return [f"{list(fault.path)}: {fault.message}" for fault in validator.iter_errors(level)]

good, bad = glob.glob("levels/*/*.yaml"), glob.glob(f"{sys.argv[1]}/bad/*")
assert good and bad
for path in good:
    assert not faults(path), (path, faults(path))
for path in bad:
    assert faults(path), path
END
