# On a tag such as v1.2.3, publishes the ten images for amd64 and arm64, and then the chart, all as 1.2.3.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    outputs:
      slices: ${{ steps.all.outputs.slices }}
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - uses: mamba-org/setup-micromamba@v2
      - name: The tag is the version in package.json
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - name: Install WebKit, which one test needs
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb xauth
      - run: npm run test:gate
      - id: all
        run: |
          slices=$(node tools/bin/filmhold.js touched --json)
          echo "slices=$slices" >> "$GITHUB_OUTPUT"

  slice:
    needs: [gate]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    strategy:
      matrix:
        slice: ${{ fromJSON(needs.gate.outputs.slices) }}
    env:
      SLICE: ${{ matrix.slice }}
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - uses: mamba-org/setup-micromamba@v2
      - run: npm test -- --only "$SLICE"
      - run: npm run test:system -- --only "$SLICE"
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: >-
          npm run images -- --only "$SLICE" --registry "ghcr.io/${GITHUB_REPOSITORY,,}"
          --tag "${GITHUB_REF_NAME#v}" --platform linux/amd64,linux/arm64 --push

  chart:
    needs: [slice]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: azure/setup-helm@v4
      - env:
          TOKEN: ${{ github.token }}
        run: |
          registry="ghcr.io/${GITHUB_REPOSITORY,,}"
          sed -i "s|^  registry: ''|  registry: $registry|" k8s/chart/values.yaml
          helm package k8s/chart
          helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          helm push "filmhold-${GITHUB_REF_NAME#v}.tgz" "oci://$registry/charts"
