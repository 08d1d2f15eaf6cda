{{- range $name, $slice := include "filmhold.slices" . | fromJson }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "filmhold.metadata" (list $ $name) | nindent 2 }}
spec:
  {{- if not $slice.autoscaling.enabled }}
  replicas: {{ $slice.replicas }}
  {{- end }}
  revisionHistoryLimit: 3
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels:
      {{- include "filmhold.selector" $name | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "filmhold.podLabels" (list $name $slice) | nindent 8 }}
        filmhold/kind: {{ $slice.kind }}
      {{- $annotations := $slice.podAnnotations | default dict }}
      {{- if include "filmhold.installs" (list $ "platform") }}
        {{- $_ := set $annotations "checksum/settings" (include "filmhold.settings" $ | sha256sum) }}
      {{- end }}
      {{- with $annotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- include "filmhold.podBasics" (list $ 1000) | nindent 6 }}
      # The preStop sleep, and then the 25 seconds in which a process drains and stops.
      terminationGracePeriodSeconds: 35
      {{- include "filmhold.scheduling" (list $name $slice) | nindent 6 }}
      containers:
        - name: {{ $name }}
          image: {{ $slice.image | quote }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          {{- include "filmhold.containerSecurity" . | nindent 10 }}
          resources: {{ toJson $slice.resources }}
          ports:
            - { name: http, containerPort: 8080 }
            {{- if eq $slice.kind "gateway" }}
            - { name: metrics, containerPort: 9090 }
            {{- end }}
          envFrom:
            - configMapRef: { name: filmhold-settings }
          env:
            {{- include "filmhold.env" (include "filmhold.environment" (list $ $slice) | fromJson) | nindent 12 }}
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 90
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 15
            timeoutSeconds: 10
            failureThreshold: 4
          lifecycle:
            # New connections keep coming until every proxy has heard that the pod is leaving.
            preStop:
              sleep: { seconds: 5 }
      {{- if eq $slice.kind "service" }}
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 2Gi }
      {{- end }}
{{- end }}
