{{- if .Values.networkPolicy.enabled }}
{{- range $name, $server := include "filmhold.bundledServers" . | fromJson }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "filmhold.metadata" (list $ $name) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "filmhold.selector" $name | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: {{ $server.port }} }]
      from:
        {{- $users := include "filmhold.slicesThat" (list $ "uses" $name) | fromJsonArray }}
        - {{ include "filmhold.peers" $users | indent 10 | trim }}
{{- end }}
{{- end }}
