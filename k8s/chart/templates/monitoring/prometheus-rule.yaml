{{- if and .Values.monitoring.enabled (include "filmhold.installs" (list . "platform")) }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "filmhold.metadata" (list . "alerts") | nindent 2 }}
    {{- with .Values.monitoring.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  {{- .Files.Get "files/alerts.yaml" | replace "$NAMESPACE" .Release.Namespace | nindent 2 }}
    - name: filmhold-slices
      rules:
        {{- range $name, $_ := (include "filmhold.topology" . | fromJson).slices }}
        - alert: FilmholdSliceDown
          expr: absent(up{namespace="{{ $.Release.Namespace }}", slice="{{ $name }}"} == 1)
          for: 2m
          labels: { severity: critical, namespace: {{ quote $.Release.Namespace }}, slice: {{ $name }} }
          annotations:
            summary: No replica of {{ $name }} answers.
        {{- end }}
    {{- if (.Values.backups).enabled }}
    - name: filmhold-backups
      rules:
        - alert: FilmholdBackupOld
          expr: time() - max by (namespace, slice) (filmhold_last_backup_timestamp_seconds{namespace="{{ .Release.Namespace }}"}) > {{ .Values.backups.maxAgeHours }} * 3600
          for: 15m
          labels: { severity: critical }
          annotations:
            summary: No backup has been stored for {{ .Values.backups.maxAgeHours }} hours.
    {{- end }}
{{- end }}
