# Untested with a Docker engine: only `docker compose config` has read it. See docs/running.md.
name: moulin

services:
  moulin:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    # These win over .env, which may have been written for a run outside Docker.
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      DATA_DIR: /data
    # Loopback only: a reverse proxy or a tunnel adds HTTPS.
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
