# The dashboard's panels, three to a row.
- title: Requests
  unit: reqps
  query: sum by (slice) (rate(filmhold_http_request_duration_seconds_count{namespace="$NAMESPACE"}[5m]))
- title: Failed requests
  unit: reqps
  query: sum by (slice) (rate(filmhold_http_request_duration_seconds_count{namespace="$NAMESPACE", status=~"5.."}[5m]))
- title: Time to reply, 95th percentile
  unit: s
  query: histogram_quantile(0.95, sum by (slice, le) (rate(filmhold_http_request_duration_seconds_bucket{namespace="$NAMESPACE"}[5m])))
- title: Oldest unsent event
  unit: s
  query: max by (slice) (filmhold_outbox_age_seconds{namespace="$NAMESPACE"})
- title: Events waiting in the queue
  unit: short
  query: max by (slice) (filmhold_consumer_lag_events{namespace="$NAMESPACE"})
- title: Parked events
  unit: short
  query: max by (slice) (filmhold_parked_events{namespace="$NAMESPACE"})
- title: Mails sent in an hour
  unit: short
  query: sum by (slice) (increase(filmhold_mail_sent_total{namespace="$NAMESPACE"}[1h]))
- title: Mail failures in an hour
  unit: short
  query: sum by (reason) (increase(filmhold_mail_failures_total{namespace="$NAMESPACE"}[1h]))
  legend: '{{reason}}'
- title: Oldest unsent mail
  unit: s
  query: max by (slice) (filmhold_mail_unsent_age_seconds{namespace="$NAMESPACE"})
- title: Replicas that answer
  unit: short
  query: sum by (slice) (up{namespace="$NAMESPACE", slice!=""})
- title: CPU cores
  unit: short
  query: sum by (slice) (rate(process_cpu_seconds_total{namespace="$NAMESPACE", slice!=""}[5m]))
- title: Memory of the largest replica
  unit: bytes
  query: max by (slice) (process_resident_memory_bytes{namespace="$NAMESPACE", slice!=""})
- title: Postings by weeks ago
  unit: short
  query: max by (weeks_ago) (filmhold_weekly_postings{namespace="$NAMESPACE", weeks_ago=~"0|1"})
  legend: '{{weeks_ago}}'
- title: Hires by weeks ago
  unit: short
  query: max by (weeks_ago) (filmhold_weekly_hires{namespace="$NAMESPACE", weeks_ago=~"0|1"})
  legend: '{{weeks_ago}}'
- title: Open positions with no applicant
  unit: short
  query: max by (slice) (filmhold_positions_without_applicant{namespace="$NAMESPACE"})
