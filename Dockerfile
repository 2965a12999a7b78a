ARG NODE_VERSION=26

FROM node:${NODE_VERSION}-slim AS build
WORKDIR /source
# Prisma would download a schema engine that the build never runs.
ENV PRISMA_SCHEMA_ENGINE_BINARY=/bin/false
COPY package.json package-lock.json .npmrc ./
COPY scripts/package/prepare.js scripts/package/
RUN npm ci --include=dev --no-audit --no-fund
COPY . .
RUN npm run build
RUN node scripts/package/assemble.js /app

FROM node:${NODE_VERSION}-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# glibc would keep freed memory in a separate pool for each of node's threads.
ENV MALLOC_ARENA_MAX=2
COPY --from=build /app /app
# A new volume takes the owner of the folder that it covers. /backups is for BACKUP_DIR.
RUN ln -s /app/build/server/cli.js /usr/local/bin/rampart \
  && install -d -o node -g node -m 700 /data /backups
WORKDIR /app
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["rampart", "health"]
# With no shell or npm in between, node is the main process and gets SIGTERM itself.
ENTRYPOINT []
CMD ["rampart", "serve"]
