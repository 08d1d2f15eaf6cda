{{/* The environment that all slices share. */}}
{{- define "filmhold.settings" -}}
{{- $host := include "filmhold.host" . }}
{{- $hops := .Values.trustedProxyHops }}
{{- if kindIs "string" $hops }}{{ $hops = ternary 1 0 (or .Values.ingress.enabled .Values.httpRoute.enabled) }}{{ end }}
{{- $settings := dict
  "PUBLIC_URL" .Values.publicUrl
  "TRUSTED_PROXY_HOPS" $hops
  "ADMIN_EMAILS" (join "," .Values.adminEmails)
  "MAIL_FROM" (.Values.mail.from | default (printf "Filmhold <noreply@%s>" $host))
  "CONTACT_EMAIL" (.Values.mail.contact | default (printf "kontakt@%s" $host))
}}
{{- with .Values.tracing.endpoint }}{{ $_ := set $settings "OTEL_EXPORTER_OTLP_ENDPOINT" . }}{{ end }}
{{- if .Values.adminsNeedSecondFactor }}{{ $_ := set $settings "ADMINS_NEED_SECOND_FACTOR" true }}{{ end }}
{{- if and .Values.ingress.enabled .Values.ingress.redirectHttp }}{{ $_ := set $settings "REDIRECT_TO_HTTPS" true }}{{ end }}
{{- if (.Values.backups).enabled }}{{ $_ := set $settings "BACKUP_MAX_AGE_HOURS" .Values.backups.maxAgeHours }}{{ end }}
{{- range $name, $value := .Values.env }}{{ $_ := set $settings $name $value }}{{ end }}
{{- toJson $settings }}
{{- end }}

{{/* Stops values that would install, and give a site that does not work. */}}
{{- define "filmhold.refuseBrokenSite" -}}
{{- $host := include "filmhold.host" . }}
{{- $isLocal := regexMatch `^(.+\.)?(localhost|test)$|^127(\.[0-9]+){3}$` $host }}
{{- if not (or $isLocal .Values.demo .Values.servers.smtp.existingSecret) }}
  {{- fail (printf "No one could sign up at %s, because the bundled Mailpit delivers no mail. Name your mail server in servers.smtp.existingSecret, or set demo=true." $host) }}
{{- end }}
{{- if and .Values.ingress.enabled .Values.httpRoute.enabled }}
  {{- fail "Enable ingress or httpRoute, not both." }}
{{- end }}
{{- if and (or .Values.ingress.enabled .Values.httpRoute.enabled) (regexMatch `^(localhost|[0-9.]+)$` $host) }}
  {{- fail "Set publicUrl to the host name that the Ingress or HTTPRoute serves." }}
{{- end }}
{{- if and .Values.httpRoute.enabled (not .Values.httpRoute.parentRefs) }}
  {{- fail "Name the Gateway that serves the site in httpRoute.parentRefs." }}
{{- end }}
{{- if and .Values.httpRoute.redirectParentRefs (not (hasPrefix "https:" .Values.publicUrl)) }}
  {{- fail "httpRoute.redirectParentRefs sends visitors to https, so publicUrl must be https." }}
{{- end }}
{{- end }}
