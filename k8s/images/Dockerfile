# The image of the slice that SLICE names. The base needs Node 24.7 or later, npm, sh and find.
ARG BASE=docker.io/library/node:24-slim

# Only the manifests, so that the install below is cached until a dependency changes.
FROM ${BASE} AS manifests
WORKDIR /checkout
COPY . .
RUN find . -mindepth 1 \( -type f ! -name package.json ! -name package-lock.json ! -name .npmrc -o -type d -empty \) -delete

FROM ${BASE} AS build
WORKDIR /checkout
COPY --from=manifests /checkout .
RUN npm ci --ignore-scripts --cache /tmp/npm
COPY . .
ARG SLICE
RUN node tools/bin/filmhold.js build --only "${SLICE}" && node k8s/images/gather.ts "${SLICE}" /app

FROM ${BASE}
COPY --from=build /app /app
WORKDIR /app
ENV NODE_ENV=production HOST=:: PORT=8080
# Written by `npm run docs` from tools/src/stack/site/memory-settings.ts.
ENV NODE_OPTIONS="--max-semi-space-size=4" GLIBC_TUNABLES="glibc.malloc.arena_max=1:glibc.malloc.mmap_threshold=131072"
USER 1000:1000
EXPOSE 8080
CMD ["node", "server/main.js"]
