name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        node: ['22']
        include:
          # The oldest that `engines` allows.
          - os: ubuntu-24.04
            node: '20.19.0'
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install xmllint
        if: runner.os == 'Windows'
        run: choco install xsltproc --no-progress --yes
      - run: npm test
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: test-results-${{ runner.os }}-${{ matrix.node }}
          path: test-results
          if-no-files-found: ignore

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            display: xvfb-run --auto-servernum --server-args='-screen 0 1440x900x24'
            targets: --linux AppImage deb -c.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: npm run build
      - run: npx --no install-electron
      # Ubuntu denies user namespaces to a program with no AppArmor profile, so the sandbox needs its helper.
      - name: Set up Chromium's sandbox
        if: runner.os == 'Linux'
        run: |
          sudo chown root:root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
      - name: Run the app in Electron
        run: ${{ matrix.display }} npx --no playwright test tests/e2e/electron.spec.ts
        env:
          SANDTABLE_TEST_ELECTRON: '1'
      - name: Build the installers
        run: npm run package -- ${{ matrix.targets }}
      - uses: actions/upload-artifact@v6
        with:
          name: sandtable-${{ runner.os }}
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe
          if-no-files-found: error
          compression-level: 0
