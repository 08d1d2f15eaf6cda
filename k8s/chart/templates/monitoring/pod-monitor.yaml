{{- if and .Values.monitoring.enabled (include "filmhold.installs" (list . "platform")) }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- include "filmhold.metadata" (list . "slices") | nindent 2 }}
    {{- with .Values.monitoring.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels: { app.kubernetes.io/part-of: filmhold }
  podMetricsEndpoints:
    {{- range $port, $kinds := dict "http" "service|front-end" "metrics" "gateway" }}
    - port: {{ $port }}
      # The processes set `slice` themselves. It is set here too, so that `up` has it.
      honorLabels: true
      relabelings:
        - { action: keep, sourceLabels: [__meta_kubernetes_pod_label_filmhold_kind], regex: {{ quote $kinds }} }
        - { action: replace, sourceLabels: [__meta_kubernetes_pod_container_name], targetLabel: slice }
    {{- end }}
{{- end }}
