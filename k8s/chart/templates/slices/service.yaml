{{- range $name, $_ := include "filmhold.slices" . | fromJson }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "filmhold.metadata" (list $ $name) | nindent 2 }}
spec:
  selector:
    {{- include "filmhold.selector" $name | nindent 4 }}
  ports:
    - { name: http, port: 8080, targetPort: http }
{{- end }}
