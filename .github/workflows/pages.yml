name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # The set-up installs the three browsers as root on Debian.
    container: node:24-bookworm
    env:
      TESGUINO_CACHE: /cache
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: /cache
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/**') }}
          restore-keys: tools-
      - run: apt-get update && apt-get install -y python3-pip
      - run: curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
      - run: bash .ci/run
      - run: node bin/tesguino.js copy site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
