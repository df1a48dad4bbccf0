name: Licences
description: Gathers the licences of the crates that a package is built from

inputs:
  package:
    description: Its folder in crates/
    required: true
  output:
    description: The text file to write
    required: true

runs:
  using: composite
  steps:
    - shell: bash
      env:
        PACKAGE: ${{ inputs.package }}
        OUTPUT: ${{ inputs.output }}
      run: |
        cargo install --locked --features cli cargo-about@0.9.3
        cargo about generate --locked --fail --manifest-path "crates/$PACKAGE/Cargo.toml" \
          --config .github/actions/licences/about.toml --output-file "$OUTPUT" \
          .github/actions/licences/about.hbs
