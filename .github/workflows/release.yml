name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import termextract; print(termextract.__version__)')"
      - run: python3 installer/bootstrap.py test

  build:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        system: [windows, linux, macos]
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # test-windows builds the first release, to upgrade from it
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: mamba-org/setup-micromamba@v3
      - run: python3 installer/build.py ${{ matrix.system }}
      - if: matrix.system != 'macos'
        run: python3 installer/build.py test-${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  start-on-macos:
    needs: build
    runs-on: macos-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: macos
      - run: |
          tar -xf TermExtract-*.tar.gz
          cd TermExtract.app/Contents/MacOS
          for language in zh-hans ja ko; do
            ./termextract extract "runtime/packages/termextract_resources/samples/$language.txt" --top 20
          done
          ORT_DISABLE_TELEMETRY=1 runtime/bin/python3.?? -c 'import cv2, onnxruntime, rapidocr.main'
          runtime/bin/python3.?? -c 'from PySide6.QtWidgets import QApplication; QApplication()'

  release:
    if: github.ref_type == 'tag'
    needs: [test, build, start-on-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
