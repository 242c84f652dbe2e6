# Copy this file to .github/workflows/volume.yml in the repository that holds your series.
# It builds each volume from its committed lock, and keeps the PDFs with the run.
# It expects each volume as NAME/NAME.yaml with NAME/NAME.lock.
name: Volumes

# Name the repository that holds pearlbook's source, and the commit to build with. If that
# repository is private, save a token that can read it as the secret PEARLBOOK_TOKEN.
env:
  PEARLBOOK_REPOSITORY: OWNER/pearlbook
  PEARLBOOK_COMMIT: FULL-COMMIT-HASH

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
        volume: [winter, spring, summer] # add each new volume here
    steps:
      - name: Check out the series
        uses: actions/checkout@v6
        with:
          path: series

      - name: Check out pearlbook
        uses: actions/checkout@v6
        with:
          repository: ${{ env.PEARLBOOK_REPOSITORY }}
          ref: ${{ env.PEARLBOOK_COMMIT }}
          token: ${{ secrets.PEARLBOOK_TOKEN || github.token }}
          path: pearlbook

      - uses: actions/setup-go@v6
        with:
          go-version-file: pearlbook/go.mod
          cache-dependency-path: pearlbook/go.sum

      - name: Install pearlbook
        run: go install ./cmd/pearlbook
        working-directory: pearlbook

      - name: Build from the lock
        run: pearlbook build "series/$VOLUME/$VOLUME.yaml" --frozen --out pdf
        env:
          VOLUME: ${{ matrix.volume }}

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.volume }}
          path: pdf/*.pdf
          if-no-files-found: error
