# Halfpoint behind Caddy, which gets and renews the certificate. The settings go in a file called .env beside this one.
name: halfpoint

services:
  halfpoint:
    build: ..
    environment:
      HALFPOINT_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in deploy/.env, such as DOMAIN=chess.example.org}
      HALFPOINT_OPERATOR: ${HALFPOINT_OPERATOR:-}
      HALFPOINT_LEGAL_URL: ${HALFPOINT_LEGAL_URL:-}
      HALFPOINT_CONTACT: ${HALFPOINT_CONTACT:-}
      HALFPOINT_SOURCES: ${HALFPOINT_SOURCES:-}
      HALFPOINT_SOURCE_SECONDS: ${HALFPOINT_SOURCE_SECONDS:-}
    restart: unless-stopped
    stop_grace_period: 25s

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  certificates:
