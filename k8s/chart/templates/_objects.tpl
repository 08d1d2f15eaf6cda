{{/* Pods carry no label of the release or the chart, so a new chart version alone restarts nothing. */}}
{{- define "filmhold.selector" -}}
app.kubernetes.io/part-of: filmhold
app.kubernetes.io/component: {{ . }}
{{- end }}

{{/* An object's name and labels: (list $ "auth"). */}}
{{- define "filmhold.metadata" -}}
{{- $root := first . -}}
name: filmhold-{{ last . }}
labels:
  {{- include "filmhold.selector" (last .) | nindent 2 }}
  app.kubernetes.io/instance: {{ $root.Release.Name | quote }}
  app.kubernetes.io/managed-by: {{ $root.Release.Service }}
  helm.sh/chart: {{ printf "%s-%s" $root.Chart.Name $root.Chart.Version | replace "+" "_" }}
{{- end }}

{{/* What every pod has, and Pod Security `restricted` asks for: (list $ <user id>). */}}
{{- define "filmhold.podBasics" -}}
automountServiceAccountToken: false
enableServiceLinks: false
{{- with (first .).Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
securityContext:
  runAsNonRoot: true
  runAsUser: {{ last . }}
  runAsGroup: {{ last . }}
  fsGroup: {{ last . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
{{- end }}

{{/* A pod's labels, of which the chart's own win: (list <component> <its values>). */}}
{{- define "filmhold.podLabels" -}}
{{ merge (include "filmhold.selector" (first .) | fromYaml) ((last .).podLabels | default dict) | toYaml }}
{{- end }}

{{/* Where a pod runs: (list <component> <its values>). A constraint without a selector spreads the component's own pods. */}}
{{- define "filmhold.scheduling" -}}
{{- range $field, $value := pick (last .) "affinity" "nodeSelector" "priorityClassName" "tolerations" }}
{{- with $value }}
{{ $field }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- with (last .).topologySpreadConstraints }}
topologySpreadConstraints:
  {{- range . }}
  {{- $own := dict "matchLabels" (include "filmhold.selector" (first $) | fromYaml) }}
  - {{ set (deepCopy .) "labelSelector" (.labelSelector | default $own) | toJson }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "filmhold.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}

{{/* A NetworkPolicy's peer: the pods of these components. */}}
{{- define "filmhold.peers" -}}
podSelector:
  matchLabels: { app.kubernetes.io/part-of: filmhold }
  matchExpressions:
    - { key: app.kubernetes.io/component, operator: In, values: {{ toJson . }} }
{{- end }}

{{/* An entry of `env`: (list <variable> <Secret> <key>). */}}
{{- define "filmhold.fromSecret" -}}
- name: {{ index . 0 }}
  valueFrom: { secretKeyRef: { name: {{ index . 1 | quote }}, key: {{ index . 2 }} } }
{{- end }}

{{/* A value as a quoted string. `quote` alone writes a large number with an exponent. */}}
{{- define "filmhold.text" -}}
{{ ternary . (toJson .) (kindIs "string" .) | quote }}
{{- end }}

{{/* The entries of `env`, from a map of names to a value or a `valueFrom`. */}}
{{- define "filmhold.env" -}}
{{- range $name, $value := . }}
- name: {{ quote $name }}
  {{- if kindIs "map" $value }}
  valueFrom: {{ toJson $value }}
  {{- else }}
  value: {{ include "filmhold.text" $value }}
  {{- end }}
{{- end }}
{{- end }}
