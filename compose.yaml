# Put the settings in .env (docs/settings.md) and a TLS proxy in front (docs/operations.md).
services:
  site:
    build: .
    restart: unless-stopped
    env_file:
      # Without `raw` (Compose 2.30 or later), a secret is cut at its `$`. The site removes quotes.
      - path: .env
        format: raw
    environment:
      APP_URL: ${APP_URL:?Set APP_URL in .env to the public address}
      TRUST_PROXY: ${TRUST_PROXY:-1}
      # The port and the volume below depend on these, so .env cannot change them.
      HOST: 0.0.0.0
      PORT: '3000'
      DATA_DIR: /data
    ports:
      # Loopback only: a client that went around the proxy could claim any address.
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    read_only: true
    # SQLite sorts large results here.
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    logging:
      driver: local

volumes:
  data:
