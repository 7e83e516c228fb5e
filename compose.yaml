# passgo behind Caddy, which gets and renews a TLS certificate by itself:
#   DOMAIN=games.example.org docker compose up --detach
name: passgo

services:
  passgo:
    build:
      context: .
      dockerfile: Containerfile
    restart: unless-stopped
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that points at this machine, such as games.example.org}
      DATABASE_URL: ${DATABASE_URL:-}
      FORWARDED_ALLOW_IPS: "*" # only Caddy can reach this port
    volumes:
      - games:/data

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to passgo:8321
    depends_on:
      - passgo
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data

volumes:
  games:
  certificates:
