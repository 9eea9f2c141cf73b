services:
  - type: web
    name: pocket-table
    runtime: docker
    plan: free
    healthCheckPath: /health
    # A request comes through Cloudflare (cloudflare.com/ips-v4) and then Render's own network. Unless both are
    # trusted, players share a proxy's address, and with it the limits that are meant for one caller.
    dockerCommand: >-
      node bin/pocket-table.js serve
      --trust-proxy 127.0.0.0/8,::1,10.0.0.0/8
      --trust-proxy 103.21.244.0/22,103.22.200.0/22,103.31.4.0/22,104.16.0.0/13,104.24.0.0/14
      --trust-proxy 108.162.192.0/18,131.0.72.0/22,141.101.64.0/18,162.158.0.0/15,172.64.0.0/13
      --trust-proxy 173.245.48.0/20,188.114.96.0/20,190.93.240.0/20,197.234.240.0/22,198.41.128.0/17
