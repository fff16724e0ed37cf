# Copy this to .github/workflows/, and check-content.sh to ci/. Keep Mien's .deb in the repository,
# built on the Ubuntu release that runs here.
name: content

on: [push, pull_request]

permissions:
  contents: read

env:
  CATALOG: content
  MIEN_PACKAGES: tools

jobs:
  content:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          # With all tags, for the last release.
          fetch-depth: 0
      - name: Install Mien
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends "./$MIEN_PACKAGES"/mien_*.deb
      - name: Check, test, compare with the last release, and build
        run: |
          # Finding no tag is no failure, but a repository that git cannot read is.
          git rev-list --quiet HEAD
          release=$(git describe --tags --abbrev=0 --match 'v*' HEAD^ 2>/dev/null || true)
          sh ci/check-content.sh "$CATALOG" content-output "$release"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: content
          path: content-output/
