summary: Replace OpenCV's C constants and small helpers with their C++ names, and guard the C headers.
why: >
  OpenCV 4's C++ headers no longer bring the C names with them, and OpenCV 5 has no C headers. C++ code
  that only borrowed constants needs no compatibility layer: each has a C++ equivalent of the same value.
source: The headers of OpenCV 3.4.9, 4.6 and 5.0
rewrite: opencv-constants
when: {opencv: ">=4"}
# `old` is a regular expression, and `module` declares the new name. OpenCV 2.4 lacks those marked `since`.
twins:
  - {old: 'CV_LOAD_IMAGE_(\w+)', new: 'cv::IMREAD_\1', module: highgui}
  - {old: 'CV_((?:IMWRITE|WINDOW|WND_PROP|EVENT)_\w+)', new: 'cv::\1', module: highgui}
  - {old: 'CV_(CAP_\w+)', new: 'cv::\1', module: highgui, since: 3}
  - {old: 'CV_FOURCC', new: 'cv::VideoWriter::fourcc', module: highgui, since: 3}
  - {old: 'CV_INTER_NN', new: 'cv::INTER_NEAREST', module: imgproc}
  - {old: 'CV_((?:INTER|THRESH|ADAPTIVE_THRESH|WARP|RETR|CHAIN_APPROX|TM|FLOODFILL|FONT_HERSHEY)_\w+|FONT_ITALIC)', new: 'cv::\1', module: imgproc}
  - {old: 'CV_(?:MOP|SHAPE)_(\w+)', new: 'cv::MORPH_\1', module: imgproc}
  - {old: 'CV_((?:L?BGR|L?RGB|GRAY|HSV|HLS|Lab|Luv|XYZ|YCrCb|YUV|Bayer)\w*2[A-Z]\w+)', new: 'cv::COLOR_\1', module: imgproc}
  - {old: 'CV_(FILLED|DIST_\w+|HOUGH_\w+|CONTOURS_MATCH_\w+)', new: 'cv::\1', module: imgproc, since: 3}
  - {old: 'CV_AA', new: 'cv::LINE_AA', module: imgproc, since: 3}
  - {old: 'CV_COMP_(\w+)', new: 'cv::HISTCMP_\1', module: imgproc, since: 3}
  - {old: 'CV_(L1|L2|MINMAX)', new: 'cv::NORM_\1', module: core}
  - {old: 'CV_(CMP_\w+|SORT_\w+|KMEANS_\w+)', new: 'cv::\1', module: core}
  - {old: 'CV_(REDUCE_\w+|COVAR_\w+)', new: 'cv::\1', module: core, since: 3}
  - {old: 'CV_TERMCRIT_(?:ITER|NUMBER)', new: 'cv::TermCriteria::COUNT', module: core}
  - {old: 'CV_TERMCRIT_EPS', new: 'cv::TermCriteria::EPS', module: core}
  - {old: 'CV_(Sts\w+)', new: 'cv::Error::\1', module: core, since: 3}
  - {old: 'cv(Point|Size|Rect|Scalar|TermCriteria)', new: 'cv::\1', module: core}
  - {old: 'cvScalarAll', new: 'cv::Scalar::all', module: core}
# A module that ended with OpenCV 2.4 -> its commonest names that no main module has taken over.
removed_modules:
  contrib:
    FaceRecognizer createEigenFaceRecognizer createFisherFaceRecognizer createLBPHFaceRecognizer chamerMatching
    Directory Retina StereoVar LevMarqSparse Mesh3D SelfSimDescriptor SpinImageModel RGBDOdometry
    DetectionBasedTracker CvAdaptiveSkinDetector
  legacy:
    BruteForceMatcher CvEM CvEMParams CvvImage CvImage CvBGStatModel CvConDensation CvSubdiv2D cvSnakeImage
    cvPyrSegmentation cvCalcOpticalFlowLK cvCalcOpticalFlowHS cvCalcOpticalFlowBM cvExtractSURF
  nonfree:
    SIFT SURF SiftFeatureDetector SurfFeatureDetector SiftDescriptorExtractor SurfDescriptorExtractor
    initModule_nonfree SURF_GPU SURF_OCL
  gpu: GpuMat CudaMem getCudaEnabledDeviceCount HOGDescriptor_GPU CascadeClassifier_GPU
  ocl: oclMat
