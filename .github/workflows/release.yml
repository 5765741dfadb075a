# On a tag such as v2.0.0: builds the files, runs each on its own system, and attaches them to the
# release of that tag.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # Some libraries are built from the source that the distribution has. CI tests Debian 12's.
    container: debian:12
    steps:
      - name: Install what the set-up needs
        run: |
          apt-get update -qq
          apt-get install -qq --yes --no-install-recommends bzip2 ca-certificates curl git xz-utils
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: tools/release release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: ubuntu-24.04, file: tiltcheck-linux-x86_64}
          - {runner: ubuntu-24.04-arm, file: tiltcheck-linux-aarch64}
          - {runner: macos-15, file: tiltcheck-macos-arm64}
          - {runner: macos-15-intel, file: tiltcheck-macos-x86_64}
          - {runner: windows-2025, file: tiltcheck-windows-x86_64.exe}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - name: Run the corpus, and check a right solution and a wrong one
        shell: bash
        env:
          TILTCHECK: release/${{ matrix.file }}
        run: |
          chmod +x "$TILTCHECK"
          "$TILTCHECK" run
          "$TILTCHECK" check tools/e2e/java
          mkdir "wrong 作业"
          sed 's/r, c, limit)/r, c, 0)/' tools/e2e/java_2025/game2048logic/GameLogic.java >"wrong 作业/GameLogic.java"
          "$TILTCHECK" check "wrong 作业" >screen.txt && exit 1
          cat screen.txt
          grep -q "makes this task pass" screen.txt

  publish:
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - name: Attach the files
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
