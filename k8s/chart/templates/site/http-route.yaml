{{- if and .Values.httpRoute.enabled (include "filmhold.installs" (list . "platform")) }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "filmhold.metadata" (list . "site") | nindent 2 }}
spec:
  parentRefs: {{ toJson .Values.httpRoute.parentRefs }}
  hostnames: [{{ include "filmhold.host" . | quote }}]
  rules:
    - backendRefs: [{ name: filmhold-gateway, port: 8080 }]
      # No limit: an upload from a phone and a stream of live updates both outlast a proxy's default.
      timeouts: { request: 0s }
{{- with .Values.httpRoute.redirectParentRefs }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "filmhold.metadata" (list $ "to-https") | nindent 2 }}
spec:
  parentRefs: {{ toJson . }}
  hostnames: [{{ include "filmhold.host" $ | quote }}]
  rules:
    - filters:
        - type: RequestRedirect
          requestRedirect: { scheme: https, statusCode: 301 }
{{- end }}
{{- end }}
