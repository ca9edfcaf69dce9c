# darknet at run time.
- id: built-without-opencv
  log: ['Demo needs OpenCV', 'requires? OpenCV(?! \d)', 'Must compile with O(?:pen|PEN)CV', 'compile Darknet with OpenCV',
        'can"t be used without OpenCV']
  message: This darknet was built without OpenCV, which that feature needs. Editing the Makefile does nothing until it is rebuilt.
  fix: "{{ rebuild('OPENCV=1') }}; by hand, make clean && make OPENCV=1. If OpenCV is not installed, {{ install('opencv') }}"
  examples: ["Demo needs OpenCV for webcam images."]
  source: https://github.com/pjreddie/darknet/issues/594

- id: built-without-opencv
  log: ['Not compiled with OpenCV']
  rank: remark
  message: This darknet was built without OpenCV, so it saves the picture instead of showing it. Nothing failed.
  fix: "Open the saved file, or {{ rebuild('OPENCV=1') }}"
  examples: ["Not compiled with OpenCV, saving to predictions.png instead"]
  source: The sources of pjreddie/darknet

- id: built-without-gpu
  log: ['GPU isn"t used']
  rank: remark
  message: >-
    This darknet was built for the CPU. If you set GPU=1, make either did not read it as exactly 1, or reused the objects of an earlier build.
  fix: "If you want the GPU: {{ run('check') }} finds such typos, and {{ rebuild('GPU=1') }} rebuilds what it must."
  examples: [" GPU isn't used \n OpenCV version: 4.6.0"]
  source: The sources of AlexeyAB/darknet

- id: darknet-file-not-found
  log: ['Couldn"t open file: ?(?P<name>[^\n]*)', 'Cannot load image "?(?P<name>[^\n"]*)', 'Can"t open label file',
        'Error in load_data_detection', 'STB Reason: ', 'Invalid (?:config|weight|data file) path "?(?P<name>[^\n"]*)',
        'Couldn"t open file (?P<name>[^\n]*)', 'There is no a file for mAP calculation', 'Error: file (?P<name>\S+) can"t be open',
        '(?:failed to (?:load image|open annotation) file|(?:config file|image filename) does not exist:) "(?P<name>[^"\n]*)',
        'no (?:training|validation) images available', 'failed to read any lines from (?P<name>\S+)']
  blameless: "yes"
  message: darknet cannot read {{ name or 'a file that it was given' }}.
  causes:
    - cause: The path is wrong, or is relative to another folder than the one that darknet runs in
      tell: ls on that path fails from there
      fix: Correct it on the command line, in the .data file or in the list, or create the backup folder. Absolute paths are safest.
    - cause: The list or .data file has Windows line ends, a trailing space or an empty line
      tell: the file is there, and cat -A on the list shows ^M
      fix: sed -i 's/\r$//' LIST
    - cause: The image is damaged, or in a format that only an OpenCV build reads
      tell: other images load
      fix: Convert it, or {{ rebuild('OPENCV=1') }}
      when: evidence is like('image')
  folds: [out-of-memory]
  examples: ["Couldn't open file: data/obj.names"]
  source: The sources of pjreddie's, AlexeyAB's and hank-ai's darknet

- id: darknet-class-count
  log: ['in the last conv-layer in cfg-file doesn"t match',
        'filters in \[?convolutional\]? layer (?:prior to [^\n]{0,40}? )?does not match']
  log: ['l\.outputs == params\.inputs', 'filters= in the \[convolutional\]-layer doesn"t correspond', 'l\.classes\) == inputs',
        'filters=[^
]{0,40}? doesn"t correspond']
  blameless: "yes"
  message: In the .cfg, filters= of the convolution before a [yolo] or [region] layer does not fit its classes=.
  fix: Set filters to (classes + 5) * the number of masks, usually 3, before every [yolo]; before [region], (classes + 5) * num.
  examples: ["darknet: ./src/parser.c:315: parse_yolo: Assertion `l.outputs == params.inputs' failed."]
  source: The sources of pjreddie/darknet and AlexeyAB/darknet

- id: darknet-labels
  log: ['Wrong annotation: ', 'number of names \d+ that isn"t equal to classes', 'layers have different number of classes',
        'invalid (?:annotation|coordinates?|width|height) (?:for class|coordinates or|in ")',
        'invalid (?:class ID #|class id in|ground truth:)', 'mismatch between number of classes in', 'last layer indicates \d+ classes']
  blameless: "yes"
  message: The labels or the names file do not fit the model.
  fix: >-
    Class ids run from 0 to classes - 1, and coordinates from 0 to 1. The names file needs one line for each class, and classes= must agree
    in the .data file and in every [yolo] layer.
  examples: [" Wrong annotation: class_id = 3. But class_id should be [from 0 to 1]"]
  source: The sources of pjreddie's, AlexeyAB's and hank-ai's darknet

- id: darknet-unknown-section
  log: ['Type not recognized: (?P<name>\[?[\w-]*\]?)', 'Couldn"t find activation function (?P<name>\w+)',
        '(?:layer (?:name|type)|activation name) "(?P<name>[^"\n]+)" (?:is not supported|not recognized)']
  message: The .cfg uses {{ name }}, which this darknet does not have. The model is for another fork or a later revision; no switch adds it.
  fix: "Use the fork that the model was made for (YOLOv4 needs AlexeyAB's). {{ run('check', '--model', 'FILE.cfg') }} lists all that is missing."
  examples: ["Type not recognized: [Gaussian_yolo]"]
  source: The sources of pjreddie's, AlexeyAB's and hank-ai's darknet

- id: darknet-cfg-malformed
  log: ['First section must be \[net\]', 'Config file has no sections', 'Config file error line', 'Layer before \S+ layer must output image',
        'No input parameters supplied', 'Cannot resize this type of layer', 'You set incorrect value batch=1',
        'Route Layer must specify', '(?:STEPS|steps) policy must have steps and scales',
        'width and height of the input layers are different', 'Different size of input layers',
        'Error: (?:Incorrect weights_|DropBlock|mini_batch size|set width and height|params \(sway)\w*', '=1 - isn"t supported',
        'layer before [^\n]{0,50}? must output image', 'batch size should not be set to 1', 'expected to find \[net\]',
        'does not contain a \[net\]', 'is unused or invalid: ', 'different size of input layers', 'cannot route layer #']
  blameless: "yes"
  message: >-
    darknet cannot make sense of the .cfg. The arguments are in the wrong order, the file is a web page or has a byte-order mark,
    a route joins layers of different sizes, or the setting that the line names does not suit this use.
  fix: >-
    Give the .data file, the .cfg and the weights in that order, and keep width and height multiples of 32.
    {{ run('check', '--model', 'FILE.cfg') }} reads it.
  examples: ["First section must be [net] or [network]: Success"]
  source: The sources of pjreddie's, AlexeyAB's and hank-ai's darknet

- id: video-not-opened
  log: ['Couldn"t connect to webcam', 'Video-stream stopped!', '(?:VIDEOIO|HIGHGUI) ERROR: V4L[^\n]{0,30}?(?:can"t open|is not correct|[uU]nable to)', 'can"t open camera by index',
        'Unable to stop the stream', 'VideoCapture[^\n]{0,60}? could not be opened', 'Camera not found', 'No camera found']
  blameless: "yes"
  message: OpenCV cannot open the video or the camera.
  causes:
    - {cause: The path or the camera's number is wrong, tell: another player cannot open it either, fix: "Correct the path, or try -c 1."}
    - cause: This OpenCV has no FFmpeg or GStreamer
      tell: opencv_version -v lists neither
      fix: Install one that has, or on Windows put opencv_ffmpeg*.dll beside darknet.exe.
  examples: ["Couldn't connect to webcam.\n: No such file or directory"]
  source: The sources of pjreddie/darknet and AlexeyAB/darknet

- id: darknet-weights-short
  log: ['Unexpected end of we?ights-file', 'expected to read \d+ fields, but only read', 'failure detected while reading weights']
  anywhere: "yes"
  rank: last-resort
  when: failed
  blameless: "yes"
  message: The weights end before the last layer of the .cfg. They are for another .cfg, or the download was cut short.
  fix: Check the file's size, and use the .cfg that it was trained with.
  examples: ["Warning: Unexpected end of weights-file! l.biases - l.index = 12\nAborted"]
  source: The sources of AlexeyAB/darknet and hank-ai/darknet

- id: binding-needs-bytes
  log: ['ArgumentError: argument \d: [^\n]{0,30}?TypeError[^\n]{0,5}?: wrong type']
  blameless: "yes"
  message: The script passes darknet something other than the bytes that it expects, as a str is in Python 3.
  fix: Write paths as b"cfg/yolov3.cfg", or call .encode() on them.
  examples: ["ctypes.ArgumentError: argument 1: <class 'TypeError'>: wrong type"]
  source: The Python binding of pjreddie/darknet

- id: video-ended
  log: ['Stream closed\.', 'Video stream has stopped']
  rank: remark
  message: The video gives no more frames. That is normal at the end of a file; at once, it means that OpenCV cannot read the file or camera.
  fix: Check the path or the camera's number (-c), and that opencv_version -v lists FFmpeg or GStreamer.
  examples: [" Stream closed.: No error"]
  source: https://github.com/AlexeyAB/darknet/issues/384
