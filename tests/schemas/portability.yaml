portability:
  - &text {type: string, minLength: 1}
  - &words {type: object, additionalProperties: {type: string}}
  - &renamed
    type: object
    additionalProperties:
      {additionalProperties: false, required: [define], properties: {define: *text, header: *text, arguments: *text}}

rewrite:standard-headers:
  additionalProperties: false
  required: [summary, why, source, names, brings, brought_before_gcc_13, nvcc_brings]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, names: *words, brings: *words,
     brought_before_gcc_13: *words, nvcc_brings: *text, wrong_if_undeclared: *text, also_declares: *words}

rewrite:posix-headers:
  additionalProperties: false
  required: [summary, why, source, headers, common_names, shims, posix, runtime, api, api_in_c, no_equivalent]
  properties:
    {summary: *text, why: *text, source: *text, rewrite: *text, headers: *text, common_names: *text,
     shims: *words, posix: *words, runtime: *renamed, api: *renamed, api_in_c: *renamed, no_equivalent: *text}

rewrite:unsigned-abs:
  additionalProperties: false
  required: [summary, why, source, header]
  properties: {summary: *text, why: *text, source: *text, rewrite: *text, header: *text, when: {type: array}}

rewrite:include-names:
  additionalProperties: false
  required: [summary, why, source]
  properties: {summary: *text, why: *text, source: *text, rewrite: *text}
