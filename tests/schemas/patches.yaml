shared:
  - &text {type: string, minLength: 1}
  - &texts {type: array, items: *text, minItems: 1}
  - &map {type: object, additionalProperties: *text}
  - &arch {type: string, pattern: '^\d{2,3}$'}
  - &named {type: object, additionalProperties: false, required: [names, missing_in, source], properties: {names: *texts, missing_in: *text, header: *text, source: *text}}
  - &one_or_more {anyOf: [*text, *texts]}
  - &ranges {type: object, additionalProperties: *text, propertyNames: {enum: [cuda, cudnn, opencv, protobuf, boost, glog, gcc, clang, msvc]}}
  - &when {anyOf: [*ranges, {type: array, items: *ranges}]}
  - &replacements
    type: array
    items:
      additionalProperties: false
      required: [find]
      properties:
        {find: *one_or_more, with: {type: string}, where: *map, guard: *text, include: *text,
         if_file_has: *one_or_more, unless_file_has: *one_or_more}

rewrite:replace: &replace
  additionalProperties: false
  required: [summary, why, source, replace]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, when: *when, files: *one_or_more,
     replace: *replacements, consequence: *text}
rewrite:python-3:
  additionalProperties: false
  required: [summary, why, source, files]
  properties: {summary: *text, why: *text, source: *text, rewrite: *text, files: *one_or_more, optional: {const: "yes"}}
rewrite:max-types: *replace

api: {propertyNames: {enum: [GPU, CUDNN]}, additionalProperties: {type: array, items: *named}}

rewrite:append-argument:
  additionalProperties: false
  required: [summary, why, source, old_counts, argument, guard, new_versions]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, old_counts: *map,
     argument: *text, guard: *text, new_versions: {type: array, items: *map}}

rewrite:cudnn-calls:
  additionalProperties: false
  required: [summary, why, source, when, header, old_counts, not_supplied]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, when: *when, header: *text,
     earlier_headers: *texts, old_counts: *map, took_a_mode: *texts, cautions: *map, not_supplied: *map,
     builds_on: *text, language: {const: C++}}

rewrite:cudnn-statuses:
  additionalProperties: false
  required: [summary, why, source, when, header, consequence]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, when: *when, header: *text, consequence: *text}

rewrite:workspace-size: &at_run_time
  additionalProperties: false
  required: [summary, why, source, when, consequence]
  properties: {summary: *text, why: *text, source: *text, rewrite: *text, when: *when, consequence: *text}
rewrite:workspace-slices: *at_run_time
rewrite:group-handles: *at_run_time

rewrite:cudnn-version-tests: &for_versions
  additionalProperties: false
  required: [summary, why, source, when]
  properties: {summary: *text, why: *text, source: *text, rewrite: *text, when: *when}

rewrite:batch-norm-epsilon: *for_versions

rewrite:compatibility-header:
  additionalProperties: false
  required: [summary, why, source, header, library, names]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, header: *text,
     library: {enum: [GPU, CUDNN]}, names: *texts, versions: *text, missing_in: *text, caution: *text,
     earlier_headers: *texts, current_has: *text}

rewrite:opencv-c-api:
  additionalProperties: false
  required: [summary, why, source, header, implementation, broken]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, header: *text, implementation: *text,
     broken: *texts, earlier_headers: *texts}

rewrite:opencv-constants:
  additionalProperties: false
  required: [summary, why, source, when, twins]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, when: *when, twins: {type: array, items: *map},
     removed_modules: *map}

rewrite:missing-prototypes:
  additionalProperties: false
  required: [summary, why, source, system_headers]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, system_headers: {additionalProperties: *texts}}

rewrite:device-properties:
  additionalProperties: false
  required: [summary, why, source, when, header, attributes]
  properties: {summary: *text, why: *text, source: *text, rewrite: *text, when: *when, header: *text, attributes: *map}

rewrite:superseded-function:
  additionalProperties: false
  required: [summary, why, source, when, function, parameters, guard, own_tests]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, when: *when, function: *text,
     parameters: *text, guard: *text, own_tests: *texts}

rewrite:cuda-on-cpu:
  additionalProperties: false
  required: [summary, why, source, header, runtime, math, last]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, header: *text, runtime: *text, math: *text,
     last: {const: "yes"}}

rewrite:gpu-mode:
  additionalProperties: false
  required: [summary, why, source, header, files]
  properties: {summary: *text, why: *text, source: *text, rewrite: *text, header: *text, files: *texts}

rewrite:member-constants: &only_when
  additionalProperties: false
  required: [summary, why, source, when]
  properties: {summary: *text, why: *text, source: *text, rewrite: *text, when: *when}
rewrite:ambiguous-shared-ptr: *only_when

rewrite:integer-as-pointer: &without_keys
  additionalProperties: false
  required: [summary, why, source]
  properties: {summary: *text, why: *text, source: *text, rewrite: *text}
rewrite:cuda-header-names: *without_keys
rewrite:copied-headers: *without_keys
rewrite:cpu-stubs: *without_keys
rewrite:cuda-includes: *without_keys
rewrite:gpu-calls: *without_keys
rewrite:stream-as-pointer: *without_keys
rewrite:empty-cpu-code: *without_keys
rewrite:unsized-buffer: *without_keys

rewrite:layer-train-flag: &with_consequence
  required: [summary, why, source, consequence]
  additionalProperties: false
  properties: {summary: *text, why: *text, source: *text, rewrite: *text, consequence: *text}
rewrite:batch-norm-bias: *with_consequence
rewrite:convolution-gradient: *with_consequence
rewrite:kernel-barrier: &on_a_gpu
  required: [summary, why, source, consequence, when]
  additionalProperties: false
  properties: {summary: *text, why: *text, source: *text, rewrite: *text, consequence: *text, when: *when}
rewrite:doubled-bias: *on_a_gpu
rewrite:half-gradient: *on_a_gpu
