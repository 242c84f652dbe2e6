# Copy this file to .github/workflows/volume.yml in the repository that holds your series.
# It builds each volume from its committed lock, and keeps the PDFs with the run.
#
# It expects pearlbook's source in the folder pearlbook/, as a copy or a Git submodule,
# and each volume as NAME/NAME.yaml with NAME/NAME.lock.
name: Volumes

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        volume: [winter, spring] # add each new volume here
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true

      - uses: actions/setup-go@v6
        with:
          go-version-file: pearlbook/go.mod
          cache-dependency-path: pearlbook/go.sum

      - name: Install pearlbook
        run: go install ./cmd/pearlbook
        working-directory: pearlbook

      - name: Build from the lock
        run: pearlbook build "$VOLUME/$VOLUME.yaml" --frozen --out pdf
        env:
          VOLUME: ${{ matrix.volume }}

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.volume }}
          path: pdf/*.pdf
          if-no-files-found: error
