# Untested as an image: its commands were run by hand, with no Docker engine. See docs/running.md.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --no-audit --no-fund
COPY . .
RUN npm run package
WORKDIR /opt/moulin
# The lock file holds the release's dependencies to the versions that were tested.
RUN tar -xzf /source/moulin-*.tgz --strip-components=1 \
  && cp /source/package-lock.json . \
  && npm install --omit=dev --no-audit --no-fund

FROM node:24-bookworm-slim
COPY --from=build /opt/moulin /opt/moulin
RUN ln -s /opt/moulin/bin/moulin.js /usr/local/bin/moulin && install -d -o 1000 -g 1000 -m 700 /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# The image's `node`, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["moulin"]
CMD ["start"]
