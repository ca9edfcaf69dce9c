# The distribution that provides each module which a binding may import.
source: The names under which these projects publish
modules:
  cv2: opencv-python-headless
  easydict: easydict
  google: protobuf
  h5py: h5py
  lmdb: lmdb
  matplotlib: matplotlib
  numpy: numpy
  pandas: pandas
  PIL: pillow
  pydot: pydot
  scipy: scipy
  six: six
  skimage: scikit-image
  yaml: pyyaml
