{{- if and (.Values.backups).enabled .Values.networkPolicy.enabled (include "filmhold.installs" (list . "upload")) }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "filmhold.metadata" (list . "backup") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "filmhold.selector" "backup" | nindent 6 }}
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 8080 }]
      to:
        - {{ include "filmhold.peers" (include "filmhold.serviceNames" . | fromJsonArray) | indent 10 | trim }}
    {{- range .Values.backups.egress }}
    - {{ toJson . }}
    {{- end }}
{{- end }}
