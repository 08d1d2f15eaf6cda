{{- if and .Values.ingress.enabled (include "filmhold.installs" (list . "platform")) }}
{{- $host := include "filmhold.host" . }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "filmhold.metadata" (list . "site") | nindent 2 }}
  {{- with .Values.ingress.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  {{- if hasPrefix "https:" .Values.publicUrl }}
  tls:
    - hosts: [{{ quote $host }}]
      {{- with .Values.ingress.tlsSecret }}
      secretName: {{ . | quote }}
      {{- end }}
  {{- end }}
  rules:
    - host: {{ quote $host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: filmhold-gateway, port: { name: http } }
{{- end }}
