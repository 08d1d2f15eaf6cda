{{- range $name, $slice := include "filmhold.slices" . | fromJson }}
{{- if $slice.autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "filmhold.metadata" (list $ $name) | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: filmhold-{{ $name }} }
  minReplicas: {{ $slice.autoscaling.minReplicas }}
  maxReplicas: {{ $slice.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: {{ $slice.autoscaling.targetCpu | quote }} }
{{- end }}
{{- end }}
