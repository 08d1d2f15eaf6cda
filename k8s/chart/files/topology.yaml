# Who talks to whom. Each slice's settings, Secrets and NetworkPolicy follow from this.
# Written by `npm run docs` from tools/src/stack/site/topology.ts and the contracts' `askedBy`.
gateway:
  kind: gateway
  calls: [shell, mfe-productions, mfe-profile, mfe-messages, auth, production, messaging, upload, mail]
  asks: [auth, production, messaging]
  uses: [rabbitmq]
  keys: []
shell:
  kind: front-end
  calls: [gateway, mfe-productions, mfe-profile, mfe-messages]
  asks: []
  uses: [assets]
  keys: []
mfe-productions:
  kind: front-end
  calls: []
  asks: []
  uses: [assets]
  keys: []
mfe-profile:
  kind: front-end
  calls: []
  asks: []
  uses: [assets]
  keys: []
mfe-messages:
  kind: front-end
  calls: []
  asks: []
  uses: [assets]
  keys: []
auth:
  kind: service
  calls: [production, messaging, upload, mail]
  asks: [production, messaging, upload, mail]
  uses: [mongodb, rabbitmq]
  keys: [jwt-public-keys, jwt-private-key, seal-public-key, second-factor-key]
production:
  kind: service
  calls: [auth, upload]
  asks: [auth, upload]
  uses: [mongodb, rabbitmq]
  keys: [jwt-public-keys, seal-public-key]
messaging:
  kind: service
  calls: [production]
  asks: [production]
  uses: [mongodb, rabbitmq]
  keys: [jwt-public-keys]
upload:
  kind: service
  calls: [production]
  asks: [production]
  uses: [mongodb, rabbitmq, files]
  keys: [jwt-public-keys]
mail:
  kind: service
  calls: []
  asks: []
  uses: [mongodb, rabbitmq, smtp]
  keys: [jwt-public-keys, seal-private-key]
