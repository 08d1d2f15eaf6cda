{{- if and .Values.monitoring.enabled (include "filmhold.installs" (list . "platform")) }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "filmhold.metadata" (list . "dashboard") | nindent 2 }}
    grafana_dashboard: '1'
data:
  {{- $panels := list }}
  {{- $source := dict "type" "prometheus" "uid" "${source}" }}
  {{- range $place, $panel := .Files.Get "files/panels.yaml" | replace "$NAMESPACE" .Release.Namespace | fromYamlArray }}
    {{- $panels = append $panels (dict
      "id" (add1 $place)
      "type" "timeseries"
      "title" $panel.title
      "datasource" $source
      "gridPos" (dict "w" 8 "h" 8 "x" (mul 8 (mod $place 3)) "y" (mul 8 (div $place 3)))
      "fieldConfig" (dict "defaults" (dict "unit" $panel.unit "min" 0) "overrides" list)
      "targets" (list (dict "refId" "A" "expr" $panel.query "legendFormat" ($panel.legend | default "{{slice}}")))
    ) }}
  {{- end }}
  filmhold-{{ .Release.Namespace }}.json: {{ dict
    "uid" (printf "filmhold-%s" .Release.Namespace | trunc 40)
    "title" (printf "Filmhold (%s)" .Release.Namespace)
    "schemaVersion" 39
    "refresh" "1m"
    "time" (dict "from" "now-6h" "to" "now")
    "templating" (dict "list" (list (dict "name" "source" "type" "datasource" "query" "prometheus")))
    "panels" $panels
  | toJson | quote }}
{{- end }}
