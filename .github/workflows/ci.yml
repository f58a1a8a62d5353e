name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian, where `make test` can install all that it needs with apt.
    container:
      image: node:20-bookworm
      options: --shm-size=1g --cap-add=SYS_PTRACE
    env:
      XDG_CACHE_HOME: /cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /cache/carom
          key: toolchain-${{ hashFiles('emsdk-version.txt', 'scripts/setup/*') }}
      # Firefox will not run as root in a home folder that another user owns.
      - run: HOME=/root .ci/run
      - run: make coverage

  pages:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web
      - id: deploy
        uses: actions/deploy-pages@v4
