name: Rust
description: Installs the one release of Rust that the workflows use

# Pinned here, since a rust-toolchain file would make everyone's rustup download this release.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        RELEASE: 1.95.0
      run: |
        rustup toolchain install "$RELEASE" --no-self-update --profile minimal --component clippy,rustfmt
        echo "RUSTUP_TOOLCHAIN=$RELEASE" >> "$GITHUB_ENV"
