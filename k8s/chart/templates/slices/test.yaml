{{- $slices := include "filmhold.slices" . | fromJson }}
{{- if $slices }}
{{- $names := keys $slices | sortAlpha }}
apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}-test
  labels:
    {{- include "filmhold.selector" "test" | nindent 4 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  {{- include "filmhold.podBasics" (list . 1000) | nindent 2 }}
  {{- include "filmhold.scheduling" (list "test" (pick .Values.sliceDefaults "nodeSelector" "tolerations")) | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: test
      # Any slice's image will do: only its Node is used.
      image: {{ (get $slices (first $names)).image | quote }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      {{- include "filmhold.containerSecurity" . | nindent 6 }}
      resources:
        requests: { cpu: 10m, memory: 64Mi }
        limits: { memory: 256Mi }
      command: [node, --input-type=module, --eval, {{ .Files.Get "files/check-urls.js" | toJson }}]
      args:
        {{- range $names }}
        - http://filmhold-{{ . }}:8080/readyz
        {{- end }}
        {{- if hasKey $slices "gateway" }}
        {{- range list "/" "/profil/logind" "/profil/beskeder" "/api/productions" }}
        - http://filmhold-gateway:8080{{ . }}
        {{- end }}
        {{- end }}
{{- end }}
