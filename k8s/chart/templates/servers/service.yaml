{{- /* No Service has the port of Mailpit's inbox, which holds everyone's login links. */}}
{{- range $name, $server := include "filmhold.bundledServers" . | fromJson }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "filmhold.metadata" (list $ $name) | nindent 2 }}
spec:
  selector:
    {{- include "filmhold.selector" $name | nindent 4 }}
  ports:
    - { name: main, port: {{ $server.port }}, targetPort: main }
{{- end }}
