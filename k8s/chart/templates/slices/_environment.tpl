{{/* A slice's own environment, as a map from name to a value or a `valueFrom`: (list $ <slice>). */}}
{{- define "filmhold.environment" -}}
{{- $root := first . }}
{{- $values := $root.Values }}
{{- $slice := last . }}
{{- $topology := include "filmhold.topology" $root | fromJson }}
{{- $secrets := dict }}

{{- /* Callers drop an idle connection within 4 seconds, so none is open when the draining ends. */}}
{{- $env := dict "DRAIN_SECONDS" 5 }}
{{- if eq $slice.kind "gateway" }}
  {{- $_ := set $env "METRICS_PORT" 9090 }}
  {{- $_ := set $env "SERVICES" (include "filmhold.serviceNames" $root | fromJsonArray | join ",") }}
{{- end }}

{{- $remotes := list }}
{{- range $slice.calls }}
  {{- $url := printf "http://filmhold-%s:8080" . }}
  {{- if hasPrefix "mfe-" . }}
    {{- $remotes = append $remotes (printf "%s=%s" (trimPrefix "mfe-" .) $url) }}
  {{- else }}
    {{- $_ := set $env (printf "%s_URL" (upper .)) $url }}
  {{- end }}
{{- end }}
{{- with $remotes }}{{ $_ := set $env "REMOTES" (join "," .) }}{{ end }}

{{- range concat ($slice.asks | default list) (ternary (list $slice.name) list (eq $slice.kind "service")) }}
  {{- $name := $values.credentials.existingSecret | default "filmhold-credentials" }}
  {{- $_ := set $secrets (printf "%s_CREDENTIAL" (upper .)) (dict "name" $name "key" .) }}
{{- end }}
{{- range $slice.keys }}
  {{- $name := $values.keys.existingSecret | default "filmhold-keys" }}
  {{- $_ := set $secrets (upper . | replace "-" "_") (dict "name" $name "key" .) }}
{{- end }}
{{- range $slice.uses }}
  {{- $name := (get $values.servers .).existingSecret | default (printf "filmhold-%s" .) }}
  {{- $key := ternary (printf "%s-url" $slice.name) "url" (eq . "mongodb") }}
  {{- $_ := set $secrets (get $topology.servers .).setting (dict "name" $name "key" $key) }}
{{- end }}
{{- if and ($values.backups).enabled (eq $slice.kind "service") }}
  {{- /* Optional, so that a missing Secret stops the backups and not the site. */}}
  {{- $_ := set $secrets "BACKUP_CREDENTIAL" (dict "name" $values.backups.existingSecret "key" "credential" "optional" true) }}
{{- end }}

{{- range $name, $reference := $secrets }}{{ $_ := set $env $name (dict "secretKeyRef" $reference) }}{{ end }}
{{- range $name, $value := $slice.env }}{{ $_ := set $env $name $value }}{{ end }}
{{- toJson $env }}
{{- end }}
