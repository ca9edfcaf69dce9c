shared:
  - &text {type: string, minLength: 1}

standards:
  additionalProperties: false
  required: [libraries, compilers]
  properties:
    libraries:
      items:
        additionalProperties: false
        required: [library, title, versions, standard, source]
        properties:
          {library: {enum: [protobuf, glog, boost, opencv, cuda]}, title: *text, feature: {enum: [GPU, OPENCV]},
           versions: *text, standard: *text, source: *text}
    compilers:
      items:
        additionalProperties: false
        required: [vendor, versions, standard, source]
        properties: {vendor: {enum: [gcc, clang]}, versions: *text, standard: *text, source: *text}

fingerprints:
  additionalProperties: false
  required: [functions]
  properties:
    functions:
      additionalProperties:
        type: object
        propertyNames: {pattern: '^[0-9a-f]{12}$'}
        additionalProperties: {type: string, pattern: '^[0-9a-f]{9} \d{4}-\d\d-\d\d$'}

hooks:
  additionalProperties: false
  required: [parts, spellings]
  properties:
    parts:
      items:
        additionalProperties: false
        required: [hooks]
        properties:
          title: *text
          hooks: {minProperties: 1, additionalProperties: {type: string, pattern: '^[^\n]+$'}}
          also_replaces: {items: *text}
          unfilled: {items: *text}
    spellings:
      additionalProperties: {required: [""], additionalProperties: *text}
