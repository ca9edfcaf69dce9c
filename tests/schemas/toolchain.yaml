shared:
  - &text {type: string, minLength: 1}
  - &texts {type: array, items: *text, minItems: 1}
  - &arch {type: string, pattern: '^\d{2,3}$'}
  - &version {type: string, pattern: '^\d+(\.\d+)*$'}
  - &sourced {confidence: {enum: [vendor, user-reports]}, source: *text}

gpus:
  type: array
  items:
    additionalProperties: false
    required: [capability, names, source]
    properties: {capability: *arch, names: *texts, tensor_cores: {const: "no"}, source: *text}

cuda:
  additionalProperties: false
  required: [architectures, releases, older_drivers, disputed_compilers, glibc_clashes, cudnn, cudnn_gpus, cudnn_drivers, jetson]
  properties:
    architectures:
      items:
        additionalProperties: false
        required: [arch, cuda, confidence, source]
        properties: {<<: *sourced, arch: *arch, cuda: *text, portable: {const: "yes"}, disputed: *text}
    releases:
      items:
        additionalProperties: false
        required: [cuda, gcc, confidence, source]
        properties: {<<: *sourced, cuda: *version, gcc: *version, clang: *version, driver: *version}
    older_drivers:
      items:
        additionalProperties: false
        required: [cuda, driver, caveat, confidence, source]
        properties: {<<: *sourced, cuda: *text, driver: *version, caveat: *text}
    disputed_compilers:
      items:
        additionalProperties: false
        required: [cuda, gcc, confidence, source]
        properties: {<<: *sourced, cuda: *text, gcc: *version}
    glibc_clashes:
      items:
        additionalProperties: false
        required: [cuda, glibc, confidence, source]
        properties: {<<: *sourced, cuda: *text, glibc: *text}
    cudnn:
      items:
        additionalProperties: false
        required: [cudnn, cuda, confidence, source]
        properties: {<<: *sourced, cudnn: *text, cuda: *text, suggest: *version}
    cudnn_gpus:
      items:
        additionalProperties: false
        required: [cudnn, confidence, source]
        properties: {<<: *sourced, cudnn: *text, oldest: *arch, newest: *arch, disputed: {const: "yes"}}
    cudnn_drivers:
      items:
        additionalProperties: false
        required: [cudnn, cuda, driver, confidence, source]
        properties: {<<: *sourced, cudnn: *text, cuda: *text, driver: *version}
    jetson:
      items:
        additionalProperties: false
        required: [arch, confidence, source]
        properties: {<<: *sourced, arch: *arch, newest_cuda: *version}

packages:
  additionalProperties:
    additionalProperties: false
    required: [title, source]
    anyOf: [{required: [advice]}, {required: [apt, dnf, brew, conda]}]
    properties: {title: *text, libraries: *texts, module: *text, advice: *text, source: *text,
                 apt: *texts, dnf: *texts, brew: *texts, conda: *texts, pip: *texts}

gpu_packages:
  propertyNames: {enum: [apt, dnf, conda, pip]}
  additionalProperties:
    additionalProperties: false
    required: [releases, cuda, cudnn, source]
    properties:
      releases: {items: *version}
      cuda: *texts
      gcc: *texts
      sysroot: {additionalProperties: *text}
      source: *text
      cudnn:
        items:
          additionalProperties: false
          required: [version, cuda, packages]
          properties: {version: *version, cuda: *text, packages: *texts}

advisories:
  additionalProperties: false
  required: [when, message, fix, confidence, source]
  properties: {<<: *sourced, family: *text, switch: *text, severity: {enum: [error, warning, note]}, when: {type: object},
               message: *text, summary: *text, fix: *text}
