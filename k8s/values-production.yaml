# A site on servers and Secrets of your own. Copy this file, and put in your names.
# docs/kubernetes.md lists the keys that each Secret needs.

image:
  registry: registry.example.org/filmhold

publicUrl: https://filmhold.example.org
adminEmails: [admin@example.org]
mail:
  from: Filmhold <noreply@filmhold.example.org>
  contact: kontakt@filmhold.example.org

keys: { existingSecret: site-keys }
credentials: { existingSecret: site-credentials }
servers:
  mongodb: { existingSecret: site-mongodb }
  rabbitmq: { existingSecret: site-rabbitmq }
  files: { existingSecret: site-files }
  assets: { existingSecret: site-assets }
  smtp: { existingSecret: site-smtp }

sliceDefaults:
  resources:
    requests: { cpu: 100m, memory: 192Mi }
slices:
  gateway:
    autoscaling: { enabled: true }
  production:
    autoscaling: { enabled: true }

ingress:
  enabled: true
  className: traefik
  annotations:
    cert-manager.io/cluster-issuer: letsencrypt

networkPolicy:
  # The gateway trusts the client address that a proxy gives it, so only the proxy may reach it.
  gatewayFrom:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: traefik }

monitoring:
  enabled: true
