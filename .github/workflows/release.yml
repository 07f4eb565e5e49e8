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
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - name: Build and pack
        run: |
          name="adr-$GITHUB_REF_NAME-$(rustc --print host-tuple)"
          cargo install --locked --no-track --root "$name" --path crates/adr-cli
          cargo install --locked --no-track --root "$name" --path crates/adr-hooks
          "$name/bin/adr" man "$name/share/man/man1"
          cp README.md LICENSE-* "$name"
          tar czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: adr-*.tar.gz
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
          sha256sum adr-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes adr-*.tar.gz SHA256SUMS
