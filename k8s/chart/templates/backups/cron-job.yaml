{{- /* It runs from upload's image, and so belongs to the release that knows that image's tag. */}}
{{- $upload := (include "filmhold.slices" . | fromJson).upload }}
{{- if and (.Values.backups).enabled $upload }}
{{- $backups := .Values.backups }}
{{- if not $backups.recipients }}{{ fail "Put a public key from age-keygen in backups.recipients." }}{{ end }}
{{- $services := include "filmhold.serviceNames" . | fromJsonArray }}
{{- $env := dict
  "SERVICES" (join "," $services)
  "BACKUP_KEEP" $backups.keep
  "BACKUP_RECIPIENTS" (join "," $backups.recipients)
  "BACKUP_S3_URL" (dict "secretKeyRef" (dict "name" $backups.existingSecret "key" "url"))
  "BACKUP_CREDENTIAL" (dict "secretKeyRef" (dict "name" $backups.existingSecret "key" "credential"))
}}
{{- range $services }}{{ $_ := set $env (printf "%s_URL" (upper .)) (printf "http://filmhold-%s:8080" .) }}{{ end }}
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "filmhold.metadata" (list . "backup") | nindent 2 }}
spec:
  schedule: {{ quote $backups.schedule }}
  timeZone: {{ quote $backups.timeZone }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3
      # A job that hangs must not stand in the way of the next.
      activeDeadlineSeconds: 21600
      template:
        metadata:
          labels:
            {{- include "filmhold.podLabels" (list "backup" $upload) | nindent 12 }}
        spec:
          {{- include "filmhold.podBasics" (list . 1000) | nindent 10 }}
          {{- include "filmhold.scheduling" (list "backup" $upload) | nindent 10 }}
          restartPolicy: Never
          containers:
            - name: backup
              image: {{ quote $upload.image }}
              imagePullPolicy: {{ .Values.image.pullPolicy }}
              {{- include "filmhold.containerSecurity" . | nindent 14 }}
              resources: {{ toJson $backups.resources }}
              command: [node, server/main.js, back-up-site]
              envFrom:
                - configMapRef: { name: filmhold-settings }
              env:
                {{- include "filmhold.env" $env | nindent 16 }}
{{- end }}
