# What Filmhold needs of Traefik, as values for Traefik's own chart.

service:
  spec:
    # Otherwise Traefik sees a node's address, and all visitors share one rate limit.
    externalTrafficPolicy: Local

additionalArguments:
  # The default of 60 seconds covers a request's whole body, and cuts an upload from a phone.
  - --entryPoints.websecure.transport.respondingTimeouts.readTimeout=15m
