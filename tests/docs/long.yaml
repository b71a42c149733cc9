# The commands in the docs that are too slow for scripts/test. Each is a line of the script named in
# `in_full`, and its `short` form, if it has one, is run in its place.
scripts/test:
  in_full: scripts/soak.d/fresh-clone
scripts/check-determinism:
  in_full: scripts/test
ctest --test-dir build/release -R '^cube\.' --output-on-failure:
  in_full: scripts/soak.d/docs
  short: >-
    mkdir few && cp build/release/CTestTestfile.cmake few &&
    ctest --test-dir few -R '^cube\.movement' --output-on-failure --no-tests=error
scripts/bench:
  in_full: scripts/soak.d/docs
  short: BENCH_DISPLAY=1 ROUNDS=1 scripts/bench runner | grep '^| runner tick'
scripts/bench frames-cube gems:
  in_full: scripts/soak.d/docs
scripts/garden-sheet:
  in_full: scripts/soak.d/docs
fivefold study runner/endless --seed 20000:
  in_full: scripts/soak.d/docs
  short: fivefold study runner/endless --seed 20000 --seeds 2
build/release/bench_editor_large:
  in_full: scripts/soak.d/docs
cpack --config build/release/CPackConfig.cmake -B build:
  in_full: scripts/soak.d/docs
  short: >-
    cpack --config build/release/CPackConfig.cmake -B build -D CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF
    -D CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS=OFF -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip &&
    dpkg-deb --contents build/*.deb | grep games/fivefold
fivefold remake:
  in_full: scripts/soak.d/docs
