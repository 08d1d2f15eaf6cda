apiVersion: v2
name: filmhold
description: A free job board where Danish film finds its crew
type: application
version: 0.3.0
appVersion: 0.3.0
# The preStop hook's `sleep` action is on by default from 1.30.
kubeVersion: '>=1.30.0-0'
