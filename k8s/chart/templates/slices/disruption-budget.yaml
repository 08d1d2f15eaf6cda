{{- range $name, $_ := include "filmhold.slices" . | fromJson }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "filmhold.metadata" (list $ $name) | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "filmhold.selector" $name | nindent 6 }}
{{- end }}
