{{/* Helm's templates return text, so those that return a list or a map return it as JSON. */}}

{{- define "filmhold.topology" -}}
{{ dict "slices" (.Files.Get "files/topology.yaml" | fromYaml) "servers" (.Files.Get "files/servers.yaml" | fromYaml) | toJson }}
{{- end }}

{{/*
"true" when the release installs a part: (list $ "platform") or (list $ "auth"). A team's release shares the values in
which `without` names its slices, so `only` wins where `without` would leave nothing of it.
*/}}
{{- define "filmhold.installs" -}}
{{- $values := (first .).Values }}
{{- $parts := $values.only | default (append (keys (include "filmhold.topology" (first .) | fromJson).slices) "platform") }}
{{- range $values.without }}{{ $parts = without $parts . }}{{ end }}
{{- $parts = $parts | default $values.only }}
{{- if not $parts }}{{ fail "`without` leaves nothing to install, and as an upgrade that would delete all that the release runs." }}{{ end }}
{{- if has (last .) $parts }}true{{ end }}
{{- end }}

{{/* The release's slices by name, each with its topology, its values and its image. */}}
{{- define "filmhold.slices" -}}
{{- $slices := dict }}
{{- range $name, $topology := (include "filmhold.topology" . | fromJson).slices }}
  {{- if include "filmhold.installs" (list $ $name) }}
    {{- $slice := mergeOverwrite (deepCopy $.Values.sliceDefaults) (get $.Values.slices $name | default dict) $topology }}
    {{- $registry := required "Set image.registry to where `npm run images` pushed the images." $.Values.image.registry }}
    {{- $tag := coalesce $slice.tag $.Values.image.tag $.Chart.AppVersion | toJson | trimAll `"` }}
    {{- $_ := set $slice "image" (printf "%s/%s:%s" (trimSuffix "/" $registry) $name $tag) }}
    {{- $_ := set $slices $name (set $slice "name" $name) }}
  {{- end }}
{{- end }}
{{- toJson $slices }}
{{- end }}

{{/* The servers that the release runs, by name, each with its topology and its values. */}}
{{- define "filmhold.bundledServers" -}}
{{- $servers := dict }}
{{- range $name, $topology := (include "filmhold.topology" . | fromJson).servers }}
  {{- $values := get $.Values.servers $name }}
  {{- if and (include "filmhold.installs" (list $ "platform")) (not $values.existingSecret) }}
    {{- $_ := set $servers $name (merge (dict "name" $name) $topology $values (deepCopy ($.Values.serverDefaults | default dict))) }}
  {{- end }}
{{- end }}
{{- toJson $servers }}
{{- end }}

{{- define "filmhold.serviceNames" -}}
{{- $names := list }}
{{- range $name, $slice := (include "filmhold.topology" . | fromJson).slices }}
  {{- if eq $slice.kind "service" }}{{ $names = append $names $name }}{{ end }}
{{- end }}
{{- toJson $names }}
{{- end }}

{{/* The slices whose topology lists a name: (list $ "calls" "auth") or (list $ "uses" "mongodb"). */}}
{{- define "filmhold.slicesThat" -}}
{{- $names := list }}
{{- range $name, $slice := (include "filmhold.topology" (first .) | fromJson).slices }}
  {{- if has (index $ 2) (get $slice (index $ 1) | default list) }}{{ $names = append $names $name }}{{ end }}
{{- end }}
{{- toJson $names }}
{{- end }}

{{- define "filmhold.host" -}}
{{ regexReplaceAll ":[0-9]+$" (urlParse .Values.publicUrl).host "" }}
{{- end }}
