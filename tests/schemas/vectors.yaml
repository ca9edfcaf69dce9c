rewrite:variable-lane:
  additionalProperties: false
  required: [summary, why, source, when]
  properties: {summary: {type: string}, why: {type: string}, source: {type: string}, rewrite: {type: string}, when: {type: array}}
