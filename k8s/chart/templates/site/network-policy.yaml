{{- if and .Values.networkPolicy.enabled (include "filmhold.installs" (list . "platform")) }}
# Denies all but DNS. Each slice and server adds its own calls.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "filmhold.metadata" (list . "default-deny") | nindent 2 }}
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/part-of: filmhold }
  policyTypes: [Ingress, Egress]
  egress:
    # To any address, because a node's own DNS cache is no pod that a selector could name.
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "filmhold.metadata" (list . "test") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "filmhold.selector" "test" | nindent 6 }}
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 8080 }]
      to:
        - {{ include "filmhold.peers" ((include "filmhold.topology" . | fromJson).slices | keys | sortAlpha) | indent 10 | trim }}
{{- if .Values.tracing.endpoint }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "filmhold.metadata" (list . "tracing") | nindent 2 }}
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/part-of: filmhold }
    matchExpressions: [{ key: filmhold/kind, operator: Exists }]
  policyTypes: [Egress]
  egress: {{ toJson .Values.tracing.egress }}
{{- end }}
{{- end }}
