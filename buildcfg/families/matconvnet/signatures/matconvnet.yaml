# MatConvNet at run time.
- id: matconvnet-without-gpu
  log: ['GPU support not compiled']
  message: The MEX files were compiled without GPU support, and were given a gpuArray. An input that is not numeric has the same effect.
  fix: "In MATLAB: clear mex; vl_compilenn('EnableGpu', true). {{ run('init', 'ENABLE_GPU=1') }} writes the whole call. Or stay on the CPU with gpus = []."
  examples: ["Error using vl_nnpool\nAn input is not a numeric array (or GPU support not compiled)."]
  source: https://github.com/ignaciorlando/red-lesion-detection/issues/4

- id: matconvnet-not-compiled
  log: ['Attempt to execute SCRIPT (?P<name>vl_\w+) as a function', 'Execution of script (?P<name>vl_\w+) as a function',
        'Undefined function (?:or variable )?"(?P<name>vl_\w+)', 'Unrecognized function or variable "(?P<name>vl_\w+)', '尝试将 SCRIPT (?P<name>vl_\w+)',
        'Undefined variable "(?P<name>dagnn)', '未定义(?:函数或变量|与[^\n]{0,40}?函数) "(?P<name>vl_\w+)', '将脚本 (?P<name>vl_\w+) 作为函数',
        '函数或变量 "(?P<name>vl_\w+)" 无法识别', 'Unable to resolve the name "?(?P<name>dagnn)',
        'Undefined function or method "(?P<name>vl_\w+)']
  message: MATLAB finds no compiled {{ name }}. MatConvNet has not been compiled, or its folders are not on the path.
  fix: "In MATLAB, from the top of the tree: addpath matlab; vl_compilenn; vl_setupnn"
  examples: ["Attempt to execute SCRIPT vl_nnconv as a function:"]
  source: The layout of vlfeat/matconvnet

- id: matconvnet-arguments
  log: ['The FILTERS depth does not divide', 'FILTERS are larger than the DATA', 'pooling window is larger than the DATA', 'do not have compatible formats',
        'are not both CPU or GPU',
        'The number of elements of BIASES is not the same', 'DEROUTPUT dimensions are incompatible',
        '(?:DATA|FILTERS|BIASES|DEROUTPUT) is not of class SINGLE', 'FILTERS depth does not', 'number of filter groups does not divide',
        'do not have the same depth', '(?:MULTIPLIERS|BIASES) size does not match']
  blameless: "yes"
  message: >-
    {% if evidence is like('formats|not both') %}The inputs of a layer differ in class or place: single against double, or GPU against CPU.
    {% else %}The size or depth of the data does not fit this layer.{% endif %}
  fix: >-
    {% if evidence is like('formats|not both') %}Convert the data with single(), and move both it and the network to the GPU, or neither.
    {% else %}Compare the input's size and channels with what vl_simplenn_display(net) prints.{% endif %}
  examples: ["Error using vl_nnconv\nThe FILTERS depth does not divide the DATA depth."]
  source: The sources of vlfeat/matconvnet

- id: matconvnet-old-model
  log: ['non-existent field "(?P<name>dilate|precious|opts|leak|weights|filters|normalization|meta)"', 'Unknown option "?(?P<name>[dD]ilate)',
        'Unrecognized field name "(?P<name>dilate|precious|opts|leak|weights|filters|normalization|meta)"',
        'Unknown (?:option|parameter) "?(?P<name>[cC]u[dD][nN][nN]\w*|NoCuDNN)', 'The (?P<name>option) name is not a string',
        'Error using vl_argparse.{0,40}?Unknown (?P<name>parameter)']
  blameless: "yes"
  message: The model, the scripts and the MEX files are not of one MatConvNet release; they disagree on {{ 'the options' if name in ('option', 'parameter') else name }}.
  fix: Update the model with net = vl_simplenn_tidy(net), keep one MatConvNet on the path and before VLFeat, and run vl_compilenn after changing it.
  examples: ["Reference to non-existent field 'dilate'."]
  source: The sources of vlfeat/matconvnet

- id: matconvnet-arguments
  log: ['(?:Error using|错误使用) (?P<name>vl_(?:nn\w+|imreadjpeg))(?: \(line \d+\))?\n\s*(?:The |An |Not enough|There |At least|(?!CUDA)[A-Z]{3,}\s)[^\n]*']
  rank: last-resort
  blameless: "yes"
  message: "{{ name }} is compiled and runs, but refuses the arguments that it was given."
  fix: Compare that call with help {{ name }}, and the sizes with what vl_simplenn_display(net) prints.
  examples: ["Error using vl_nnpool\nSTRIDE has neither one nor two elements."]
  source: The sources of vlfeat/matconvnet
