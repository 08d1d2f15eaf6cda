{{- if include "filmhold.installs" (list . "platform") }}
{{- include "filmhold.refuseBrokenSite" . }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "filmhold.metadata" (list . "settings") | nindent 2 }}
data:
  {{- range $name, $value := include "filmhold.settings" . | fromJson }}
  {{ $name | quote }}: {{ include "filmhold.text" $value }}
  {{- end }}
{{- end }}
