name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      release:
        description: Release what the changesets describe
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      # Through bash, because a repository made on Windows has no executable files.
      - run: bash .ci/run
        shell: bash

  release:
    if: inputs.release && github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    concurrency: release
    permissions:
      contents: write
      # For npm's trusted publishing.
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          ref: main
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      # Versions are pushed before anything is published, so that a failed run can simply be run again.
      - name: Write and push versions
        run: |
          node scripts/kit.mjs release --no-publish
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          git add --all
          git diff --cached --quiet || git commit --message 'Release'
          git push
      # No token is stored. pnpm trades this job's identity for one that lasts minutes, and adds provenance when the
      # repository and the package are public. Each package must first name this file as its trusted publisher on npm.
      - name: Publish with provenance
        run: node scripts/kit.mjs release
