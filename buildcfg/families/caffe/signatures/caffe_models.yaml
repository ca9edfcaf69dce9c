# Caffe refuses a model, a solver or data.
- id: unknown-layer
  log: ['Unknown layer type: (?P<name>\w+)', 'Message type "?(?P<scope>[\w.]+)"? has no field named "?(?P<name>\w+)',
        'Unknown enumeration value of "(?P<name>\w+)', '"(?P<scope>\w+Parameter)" object has no attribute "(?P<name>\w+_param)',
        'Protocol message (?:\w+ )?has no "(?P<name>\w+)" field']
  message: >-
    The model uses {{ name }}, which this Caffe does not have{{ ' in ' ~ scope if scope }}. It was written for another fork or revision, or the
    name is misspelt; no switch adds it.
    {% if scope is like('NetParameter|SolverParameter') %}A solver file given in place of a net, or the reverse, has the same effect.{% endif %}
  fix: >-
    Build the fork that came with the model, and see that PYTHONPATH and LD_LIBRARY_PATH lead to that one.
    {{ run('check', '--model', 'FILE.prototxt') }} lists all that is missing.
  folds: [model-unreadable]
  examples: ["Error parsing text-format caffe.NetParameter: 20:19: Message type \"caffe.LayerParameter\" has no field named \"roi_pooling_param\"."]
  source: The sources of BVLC/caffe

- id: model-unreadable
  log: ['Error parsing text-format', 'Failed to parse (?:Net|Solver)Parameter file', 'Check failed: ReadProtoFrom(?:Text|Binary)File',
        'parse message of type "caffe', 'DecodeError: ', 'text_format\.ParseError']
  rank: general
  blameless: "yes"
  message: >-
    {% if evidence is like('Binary|caffemodel|Decode|parse message') %}The weights file is from another fork, or is damaged: cut short, a Git LFS pointer, or a web page.
    {% else %}The prototxt has a syntax error, or is no prototxt.{% endif %}
  fix: >-
    {% if evidence is like('Binary|caffemodel|Decode|parse message') %}Check its size, and download it again.
    {% else %}Correct it at the line and column given. {{ run('check', '--model', 'FILE.prototxt') }} reads it.{% endif %}
  examples: ["Check failed: ReadProtoFromBinaryFile(param_file, param) Failed to parse NetParameter file: a.caffemodel"]
  source: The sources of BVLC/caffe

- id: model-shapes
  log: ['Cannot copy param \d+ weights from layer', 'Incompatible number of blobs for layer', 'Number of labels must match', 'Unknown bottom blob',
        'Unknown blob input', 'exceeds INT_MAX', 'produced by multiple sources', 'All inputs must have the same shape', 'Input size incompatible with',
        'Check failed: (?:\w+\[\d\]->(?:shape|count|num|channels|height|width)\(|label_value|datum_(?:height|width|channels)|(?:height|width) <= datum|target_blobs)',
        'Check failed: (?:data_|diff_)\b(?![.-])', 'Mean shape incompatible with input shape', 'could not broadcast input array',
        'Incorrect data field size', 'Input blob arguments do not match net inputs', 'Input is not batch sized',
        '(?:Mean channels|Channel swap needs|Transpose order needs) \w+', 'out of range for \d+-D [bB]lob', 'Mean shape invalid',
        'is not one of the net inputs']
  blameless: "yes"
  message: >-
    {% if evidence is like('copy param|number of blobs|target_blobs') %}A layer's shape differs from that of the saved weights with its name.
    {% elif evidence is like('Mean shape') %}The mean has another size than the network's input.
    {% else %}The model's blobs do not fit one another or the data, in name or in shape.{% endif %}
  fix: >-
    {% if evidence is like('copy param|number of blobs|target_blobs') %}Use the prototxt that belongs to the weights, or rename a layer that you changed so that it starts afresh.
    {% elif evidence is like('Mean shape') %}Pass one mean for each channel: mean.mean(1).mean(1)
    {% else %}Correct the layer that the log sets up last, its bottoms, or the data's size and labels.{% endif %}
  examples: ["F0101 10:00:00.000000 100 net.cpp:757] Cannot copy param 0 weights from layer 'fc8'; shape mismatch."]
  source: The sources of BVLC/caffe

- id: data-source-shared
  log: ['new_queue_pairs_\.size\(\) == 0']
  blameless: "yes"
  message: Two data layers with the same name read the same database, usually those of TRAIN and TEST.
  fix: Give them different names, or different sources.
  examples: ["Check failed: new_queue_pairs_.size() == 0 (1 vs. 0)"]
  source: Public bug reports

- id: ssd-sampler
  log: ['Check failed: a <= b [(<][01] vs\.? [-1]']
  blameless: "yes"
  message: SSD's sampler rounded a box to slightly more than the whole image.
  fix: In SampleBBox in src/caffe/util/sampler.cpp, limit bbox_width and bbox_height to 1. Removing the check only makes training hang.
  examples: ["math_functions.cpp:250] Check failed: a <= b (0 vs. -1.19209e-07)"]
  source: https://github.com/chenxinpeng/SSD_scene_text_detection/issues/11

- id: model-refused
  log:
    - '\b(?P<name>net|blob|layer|solver|sgd_solver|data_transformer|insert_splits|upgrade_proto|filler|bbox_util|hdf5|io|im_transforms|sampler|convert_\w+|compute_image_mean|classification)\.[ch]pp:\d+\] Check failed: '
    - '\b(?P<name>(?:base_|cudnn_)?conv|pooling|(?:base_|image_|memory_|hdf5_|window_|annotated_)?data|\w*loss|accuracy|concat|eltwise)_layer\.cpp:\d+\] Check failed: '
    - 'Unknown (?P<name>learning rate policy|filler name|pooling method)'
    - '\b(?P<name>slice|reshape|crop|scale|bias|inner_product|input|batch_norm|lrn|recurrent|detection_\w+)_layer\.cpp:\d+\] Check failed: '
    - '\b(?P<name>io)\.cpp:\d+\] Unknown name: '
  rank: last-resort
  when: not evidence is like('cuda|CUDNN_|CUBLAS_|CURAND_')
  blameless: "yes"
  message: >-
    One of Caffe's checks ({{ name | replace('_', ' ') }}) refuses the
    {{ 'solver file' if name is like('solver|policy') else 'data or its settings' if name is like('data|hdf5|bbox|^io$|^im_|sampler|convert|mean') else 'model' }}.
    The line gives the condition, and in brackets the two values.
  fix: Correct that setting, in the layer that the log sets up last or in the solver, so that the condition holds.
  examples: ["F0101 10:00:00.000000 100 solver.cpp:120] Check failed: param_.test_iter_size() == num_test_nets (0 vs. 1)"]
  source: The sources of BVLC/caffe

- id: model-too-large
  log: ['protocol message was rejected because it was too big', 'exceeded maximum protobuf size']
  message: The weights exceed protobuf's limit for one message, which is 2 GB at most.
  fix: "Raise the limit given to SetTotalBytesLimit in io.cpp, or use snapshot_format: HDF5."
  folds: [model-unreadable]
  examples: ["[libprotobuf ERROR coded_stream.cc:171] A protocol message was rejected because it was too big"]
  source: protobuf's messages
