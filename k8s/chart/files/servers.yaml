# The servers that slices use. `setting` holds the address, and `user` is the account that the bundled image runs as.
mongodb: { setting: MONGODB_URL, port: 27017, container: mongodb, user: 999 }
rabbitmq: { setting: AMQP_URL, port: 5672, container: rabbitmq, user: 999 }
files: { setting: S3_URL, port: 9000, container: minio, user: 1000 }
assets: { setting: ASSETS_S3_URL, port: 9000, container: minio, user: 1000 }
smtp: { setting: SMTP_URL, port: 1025, container: mailpit, user: 1000 }
