# Who talks to whom. Each slice's settings, Secrets and NetworkPolicy all follow from this.
#   calls: the slices that it opens connections to
#   asks:  the services whose credential it holds
#   uses:  the servers that it connects to
#   keys:  what it reads from the Secret of keys
slices:
  gateway:
    kind: gateway
    calls: [auth, production, messaging, upload, mail, shell, mfe-productions, mfe-profile, mfe-messages]
    asks: [auth, production, messaging]
    uses: [rabbitmq]
  shell:
    kind: front-end
    calls: [gateway, mfe-productions, mfe-profile, mfe-messages]
    uses: [assets]
  mfe-productions: { kind: front-end, uses: [assets] }
  mfe-profile: { kind: front-end, uses: [assets] }
  mfe-messages: { kind: front-end, uses: [assets] }
  auth:
    kind: service
    calls: &others [production, messaging, upload, mail]
    asks: *others
    uses: [mongodb, rabbitmq]
    keys: [jwt-public-keys, jwt-private-key, seal-public-key]
  production:
    kind: service
    calls: [upload]
    asks: [upload]
    uses: [mongodb, rabbitmq]
    keys: [jwt-public-keys]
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
    uses: [mongodb, rabbitmq, smtp]
    keys: [jwt-public-keys, seal-private-key]

# `user` is the account that the bundled image runs as.
servers:
  mongodb: { setting: MONGODB_URL, port: 27017, container: mongodb, user: 999 }
  rabbitmq: { setting: AMQP_URL, port: 5672, container: rabbitmq, user: 999 }
  files: { setting: S3_URL, port: 9000, container: minio, user: 1000 }
  assets: { setting: ASSETS_S3_URL, port: 9000, container: minio, user: 1000 }
  smtp: { setting: SMTP_URL, port: 1025, container: mailpit, user: 1000 }
