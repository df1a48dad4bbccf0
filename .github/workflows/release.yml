name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}

jobs:
  create:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes

  attach:
    needs: create
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - uses: ./.github/actions/licences
        with:
          package: guesswork-cli
          output: THIRD-PARTY.txt
      - run: cargo install --locked --path crates/guesswork-cli --root installed
      - name: Pack the binary with its licences, notices and manual page
        run: |
          name="guesswork-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH"
          mkdir "$name"
          cp installed/bin/* LICENSE THIRD-PARTY.txt README.md "$name"
          installed/bin/guesswork credits > "$name/NOTICES.txt"
          installed/bin/guesswork manual > "$name/guesswork.1"
          tar czf "$name.tar.gz" "$name"
          gh release upload "$GITHUB_REF_NAME" "$name.tar.gz"
