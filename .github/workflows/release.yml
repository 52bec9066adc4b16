# A tag such as v0.3.0 publishes the web page, the Windows files and the Debian packages. GitHub Pages
# must be set to deploy from Actions, and its environment must allow tags.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  cross:
    strategy:
      matrix:
        target: [web, windows]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag names the version in CMakeLists.txt
        if: github.ref_type == 'tag'
        run: grep -F "IclLab VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: mamba-org/setup-micromamba@v2
      - run: ./lab ${{ matrix.target }}
      - if: matrix.target == 'web'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/web
      - if: matrix.target == 'windows'
        uses: actions/upload-artifact@v4
        with:
          name: files-windows
          path: build/windows

  debian:
    strategy:
      matrix:
        release: [12, 13]
    runs-on: ubuntu-24.04
    container: debian:${{ matrix.release }}
    steps:
      - uses: actions/checkout@v4
      - run: ./lab test
      - run: ./lab package
      - name: Name each package after its Debian
        run: |
          mkdir files
          for file in build/release/*.deb; do
            cp "$file" "files/$(basename "$file" .deb).debian${{ matrix.release }}.deb"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: files-debian-${{ matrix.release }}
          path: files

  # Nothing is published from it, so a failure here holds nothing back.
  macos:
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ./lab build
      - run: ./lab run run theorem --out theorem --format pdf

  files:
    if: github.ref_type == 'tag'
    needs: [cross, debian]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: files-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    if: github.ref_type == 'tag'
    needs: [cross, debian]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
