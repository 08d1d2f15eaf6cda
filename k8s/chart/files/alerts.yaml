# docs/runbook.md says what to do about each alert.
groups:
  - name: filmhold
    rules:
      - alert: FilmholdErrorRate
        expr: |
          sum by (namespace, slice) (rate(filmhold_http_request_duration_seconds_count{namespace="$NAMESPACE", status=~"5.."}[5m]))
          / sum by (namespace, slice) (rate(filmhold_http_request_duration_seconds_count{namespace="$NAMESPACE"}[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: More than 5% of the requests to {{ $labels.slice }} fail.
      # An upload or a stream lasts as long as its client does, so the gateway and upload are left out, and so are backups.
      - alert: FilmholdSlowRequests
        expr: |
          histogram_quantile(0.95, sum by (namespace, slice, le) (
            rate(filmhold_http_request_duration_seconds_bucket{namespace="$NAMESPACE", slice!~"gateway|upload", route!="backup"}[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than 5% of the requests to {{ $labels.slice }} take over a second.
      - alert: FilmholdOutboxStuck
        expr: max by (namespace, slice) (filmhold_outbox_age_seconds{namespace="$NAMESPACE"}) > 120
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: The events of {{ $labels.slice }} do not reach the broker.
      - alert: FilmholdConsumerLag
        expr: max by (namespace, slice) (filmhold_consumer_lag_events{namespace="$NAMESPACE"}) > 100
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than 100 events wait for {{ $labels.slice }}.
      # The gauge is NaN while the broker does not answer, and NaN fails every comparison.
      - alert: FilmholdBrokerUnreachable
        expr: |
          count by (namespace, slice) (filmhold_consumer_lag_events{namespace="$NAMESPACE"})
          unless count by (namespace, slice) (filmhold_consumer_lag_events{namespace="$NAMESPACE"} >= 0)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No replica of {{ $labels.slice }} reaches the broker.
      - alert: FilmholdParkedEvents
        expr: max by (namespace, slice) (filmhold_parked_events{namespace="$NAMESPACE"}) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: There are events that {{ $labels.slice }} could not handle.
      - alert: FilmholdMailStuck
        expr: max by (namespace, slice) (filmhold_mail_unsent_age_seconds{namespace="$NAMESPACE"}) > 600
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: A mail has waited for more than ten minutes.
      - alert: FilmholdMailRefused
        expr: max by (namespace, slice) (filmhold_mail_refused{namespace="$NAMESPACE"}) > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The SMTP server refuses mail for a reason other than its recipient.
      - alert: FilmholdMailFailing
        expr: sum by (namespace, slice, reason) (increase(filmhold_mail_failures_total{namespace="$NAMESPACE"}[15m])) > 5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Attempts to send mail keep failing as {{ $labels.reason }}.
