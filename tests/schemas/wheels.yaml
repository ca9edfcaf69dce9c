nvidia:
  additionalProperties: false
  required: [source, driver, toolkit, releases]
  properties:
    source: {type: string, minLength: 1}
    driver: &sonames {type: array, minItems: 1, items: {type: string, pattern: '^lib'}}
    toolkit: *sonames
    releases:
      type: array
      items:
        additionalProperties: false
        required: [marks, machines, wheels]
        properties:
          marks: *sonames
          machines: {type: array, items: {enum: [x86_64, aarch64]}}
          wheels:
            propertyNames: {pattern: '^nvidia-[a-z0-9-]+$'}
            additionalProperties:
              additionalProperties: false
              required: [folder, sonames]
              properties:
                folder: {type: string, pattern: '^\w+$'}
                sonames: *sonames
                first: {type: array, items: {type: string, pattern: '^\d+\.\d+$'}}
                loads: {type: string, pattern: '^lib'}
