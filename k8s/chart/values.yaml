# See also docs/kubernetes.md. A namespace holds one site.

# What this release installs: `platform` and slices, by name. Empty means everything.
only: []
without: []

image:
  # Required. A slice's image is <registry>/<slice>:<tag>.
  registry: ''
  # Empty means the chart's appVersion.
  tag: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

# The site's settings. The platform owns them, and every slice reads them from there.
publicUrl: http://localhost:8080
# Allows a public host name although mail goes no further than the bundled Mailpit.
demo: false
adminEmails: []
mail:
  # Empty means noreply@ and kontakt@ the site's host.
  from: ''
  contact: ''
# Proxies in front of the gateway. `auto` is 1 with an Ingress or an HTTPRoute, else 0.
trustedProxyHops: auto
tracing:
  # An OTLP/HTTP collector.
  endpoint: ''
  egress:
    - ports: [{ port: 4318 }]
# More environment variables for all slices.
env: {}

# Any of these can also be set for one slice, under `slices`.
sliceDefaults:
  replicas: 2
  resources:
    requests: { cpu: 25m, memory: 128Mi }
    limits: { memory: 512Mi }
  autoscaling:
    enabled: false
    minReplicas: 2
    maxReplicas: 6
    # The mean use of a pod, above which more are started.
    targetCpu: 500m
  env: {}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []

# By name. Each takes the keys of `sliceDefaults`, and `tag`.
slices:
  upload:
    resources:
      limits: { memory: 2Gi }

# Generated at the first install, unless a Secret of yours is named.
keys:
  existingSecret: ''
credentials:
  existingSecret: ''

# A server is bundled unless `existingSecret` names a Secret that points at yours. `egress` then says where that is.
servers:
  mongodb:
    existingSecret: ''
    egress:
      - ports: [{ port: 27017 }]
    image: docker.io/library/mongo:8.3
    storage: { size: 10Gi, className: '' }
    resources:
      requests: { cpu: 200m, memory: 512Mi }
      limits: { memory: 2Gi }
  rabbitmq:
    existingSecret: ''
    egress:
      - ports: [{ port: 5671 }, { port: 5672 }]
    image: docker.io/library/rabbitmq:4.2
    storage: { size: 2Gi, className: '' }
    resources:
      requests: { cpu: 100m, memory: 256Mi }
      limits: { memory: 1Gi }
  # Pictures and CVs.
  files:
    existingSecret: ''
    egress:
      - ports: [{ port: 443 }, { port: 9000 }]
    # A maintained fork of MinIO, which publishes no images any more.
    image: docker.io/pgsty/silo:RELEASE.2026-08-06T00-00-00Z
    storage: { size: 20Gi, className: '' }
    resources:
      requests: { cpu: 50m, memory: 256Mi }
      limits: { memory: 1Gi }
  # The front ends' builds. A store apart, so that no front end has a key to a CV.
  assets:
    existingSecret: ''
    egress:
      - ports: [{ port: 443 }, { port: 9000 }]
    image: docker.io/pgsty/silo:RELEASE.2026-08-06T00-00-00Z
    storage: { size: 2Gi, className: '' }
    resources:
      requests: { cpu: 50m, memory: 256Mi }
      limits: { memory: 1Gi }
  smtp:
    existingSecret: ''
    egress:
      - ports: [{ port: 465 }, { port: 587 }]
    image: docker.io/axllent/mailpit:v1.30
    storage: { size: 1Gi, className: '' }
    resources:
      requests: { cpu: 10m, memory: 32Mi }
      limits: { memory: 256Mi }

ingress:
  enabled: false
  className: ''
  annotations: {}
  # The certificate, when publicUrl is https.
  tlsSecret: filmhold-tls

httpRoute:
  enabled: false
  # The Gateway listeners that serve the site. They hold the certificate.
  parentRefs: []
  # Plain-HTTP listeners, whose requests are sent on to https.
  redirectParentRefs: []

networkPolicy:
  enabled: true
  # Who may reach the gateway. Empty means anyone.
  gatewayFrom: []
  # Who may read the metrics.
  metricsFrom:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: monitoring }

monitoring:
  # A PodMonitor and a PrometheusRule, which need the Prometheus Operator, and a dashboard for Grafana's sidecar.
  enabled: false
  # What your Prometheus selects them by.
  labels: {}
