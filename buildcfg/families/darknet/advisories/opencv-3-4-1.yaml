family: darknet
switch: OPENCV
when: {opencv: "3.4.1"}
message: >
  Users report that the C API of OpenCV 3.4.1 is broken: sources that use it stop at "unknown type name
  'namespace'".
summary: users report that the C API of OpenCV 3.4.1 is broken
fix: Use OpenCV 3.4.0, which works, or set OPENCV=0. buildcfg init OPENCV=1 replaces that API with its own.
confidence: user-reports
source: https://github.com/AlexeyAB/darknet/issues/1113 and 414
