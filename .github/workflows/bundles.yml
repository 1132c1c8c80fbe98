name: Bundles

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only where glibc is as new as its builder's, so this one is pinned.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - name: Install Qt's system libraries, some of which the bundle takes with it
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          uv run python -c "from ui.qt_libraries import FOR_A_WINDOW; print(*FOR_A_WINDOW.values())" |
            xargs sudo apt-get install -y -qq xvfb
      - name: Choose the wheels for macOS 13, and not for the builder's own version
        if: runner.os == 'macOS'
        run: uv sync --group bundle --python-platform aarch64-apple-darwin
        env:
          MACOSX_DEPLOYMENT_TARGET: "13.0"
      - run: uv run --group bundle packaging/build.py
      - name: Self-test
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} uv run packaging/self_test.py
      - uses: actions/upload-artifact@v5
        with:
          name: fathom-workbench-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
