# Starts a control plane and one node as plain processes. Sourced by isolate.sh, in the cluster's folder.
mkdir logs
start() { "$@" < /dev/null > "logs/$1.log" 2>&1 & }

start containerd --config containerd.toml
start etcd --data-dir etcd --unsafe-no-fsync
# The watch cache needs a newer etcd than Debian has.
start kube-apiserver --etcd-servers http://127.0.0.1:2379 --cert-dir certificates \
  --advertise-address "$NODE_IP" --service-cluster-ip-range "$SERVICE_RANGE" \
  --token-auth-file tokens.csv --authorization-mode RBAC --kubelet-preferred-address-types InternalIP \
  --service-account-key-file accounts.key --service-account-signing-key-file accounts.key \
  --service-account-issuer https://kubernetes.default.svc --watch-cache=false

for _ in {1..180}; do
  kubectl get --raw /readyz > logs/readyz.log 2>&1 && break
  sleep 1
done

control=(--kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0)
start kube-controller-manager "${control[@]}" --flex-volume-plugin-dir "$PWD/plugins"
start kube-scheduler "${control[@]}"
start kubelet --kubeconfig "$KUBECONFIG" --config kubelet.json --node-ip "$NODE_IP" --hostname-override node
start kube-proxy --kubeconfig "$KUBECONFIG" --hostname-override node --conntrack-max-per-core 0 --oom-score-adj 0
start coredns -conf Corefile
start docker-registry serve registry.json

# The certificate that cert-manager would get for the site.
openssl req -x509 -newkey rsa:2048 -noenc -keyout site.key -out site.crt \
  -subj "/CN=$SITE_HOST" -addext "subjectAltName=DNS:$SITE_HOST" 2> logs/openssl.log
