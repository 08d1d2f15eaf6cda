# Tests and builds the slices that a change touches. On main it also pushes their images, tagged sha-<commit>.
name: Slices

on:
  push:
    branches: [main]
  pull_request:
  # A run by hand takes all ten slices.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  touched:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
    outputs:
      slices: ${{ steps.touched.outputs.slices }}
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - id: touched
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
          GH_TOKEN: ${{ github.token }}
        # A push is compared with the last one that passed, so a slice that a failed gate held back still ships.
        # A first push, a forced push and a run by hand have no commit to compare with.
        run: |
          SINCE=$BASE
          if [ "$GITHUB_EVENT_NAME" = push ]; then
            SINCE=$(gh run list --workflow slices.yaml --branch main --event push --status success --limit 1 \
              --json headSha --jq '.[0].headSha // ""')
          fi
          range=()
          if git cat-file -e "$SINCE^{commit}" 2>/dev/null; then range=(--range "$SINCE..HEAD"); fi
          slices=$(node tools/bin/filmhold.js touched --json "${range[@]}")
          echo "slices=$slices" >> "$GITHUB_OUTPUT"

  # These tests cover every slice, so no image is pushed unless they pass.
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - uses: mamba-org/setup-micromamba@v2
      - name: Install WebKit, which one test needs
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb xauth
      - run: npm run test:gate

  slice:
    needs: [touched, gate]
    if: needs.touched.outputs.slices != '[]'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    strategy:
      # A failed test holds back only the images of the slices that it covers.
      fail-fast: false
      matrix:
        slice: ${{ fromJSON(needs.touched.outputs.slices) }}
    env:
      SLICE: ${{ matrix.slice }}
      PUSH: ${{ github.ref == 'refs/heads/main' && '--push' || '' }}
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - uses: mamba-org/setup-micromamba@v2
      - run: npm test -- --only "$SLICE"
      - run: npm run test:system -- --only "$SLICE"
      - if: env.PUSH
        uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: >-
          npm run images -- --only "$SLICE" --registry "ghcr.io/${GITHUB_REPOSITORY,,}"
          --tag "sha-${GITHUB_SHA::12}" ${PUSH:+"$PUSH"}
