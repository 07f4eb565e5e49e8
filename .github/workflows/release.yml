name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        # `xtask/src/package/npm.rs` and `.ci/find-adr` list the same systems.
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: cp Cargo.lock packaging/wheel
      # On Linux it builds in a container with an old glibc, so that the programs start on older systems too.
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out wheels
          manylinux: "2_28"
          rust-toolchain: "1.95"
      - run: cargo xtask package --wheel wheels/*.whl ${{ runner.os != 'Windows' && '--try' || '' }}
      # Each system makes the package `adr-cli`, and one copy is enough.
      - if: matrix.os != 'ubuntu-latest'
        run: rm target/dist/adr-cli-[0-9]*.tgz
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/*
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum adr[-_]* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
