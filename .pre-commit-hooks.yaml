- id: buildcfg-check
  name: buildcfg check
  description: Finds the mistakes in build switches that make silently ignores.
  entry: buildcfg check --no-machine
  language: python
  files: (^|/)([Mm]akefile|Makefile\.config|buildcfg\.yaml)$
  require_serial: true
- id: buildcfg-check-models
  name: buildcfg check, models
  description: Finds layers, fields and sections that this fork cannot run.
  entry: buildcfg check --no-machine
  language: python
  files: \.(prototxt|cfg)$
  exclude: (^|/)setup\.cfg$
  require_serial: true
