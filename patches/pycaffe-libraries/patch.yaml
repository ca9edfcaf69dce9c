summary: Update pycaffe for today's NumPy, scikit-image, protobuf and Boost.Python.
why: >
  Each replacement means what the old form did, on the old releases too. NumPy used to truncate a float
  index, as int() does. Loading NumPy's C API twice is harmless.
source: NumPy 2.5, scikit-image 0.26, protobuf 7 and Boost 1.90
rewrite: replace
files: [python/caffe/**/*.py, python/caffe/*.cpp]
replace:
  - {find: "imread($file, as_grey=$grey)", with: "imread($file, $grey)"}
  - {find: np.float, with: float}
  - {find: np.int, with: int}
  - {find: np.bool, with: bool}
  - {find: np.object, with: object}
  - {find: np.str, with: str}
  - {find: np.float_, with: np.float64}
  - {find: [np.Inf, np.Infinity, np.infty], with: np.inf}
  - {find: np.NaN, with: np.nan}
  - {find: np.product(, with: np.prod(}
  - {find: .tostring(), with: .tobytes()}
  # frombuffer shares the bytes and cannot be written to.
  - {find: "np.fromstring($bytes, dtype=$type)", with: "np.frombuffer($bytes, dtype=$type).copy()"}
  - find: "[:, crop[0]:crop[2], crop[1]:crop[3], :]"
    with: "[:, int(crop[0]):int(crop[2]), int(crop[1]):int(crop[3]), :]"
    unless_file_has: crop.astype(int)
  - find: "[box[0]:box[2], box[1]:box[3]]"
    with: "[int(box[0]):int(box[2]), int(box[1]):int(box[3])]"
  # dir() of a message leaves out its fields in some releases of protobuf, and net_spec then knows no layer.
  - find: for s in dir(layer) if s.endswith('_param')
    with: for s in layer.DESCRIPTOR.fields_by_name.keys() if s.endswith('_param')
  # For Python 3 the macro returns a value, which a Boost.Python module may not.
  - find: import_array();
    with: "{ if (_import_array() < 0) boost::python::throw_error_already_set(); }"
    if_file_has: BOOST_PYTHON_MODULE
    unless_file_has: [PY_MAJOR_VERSION, PY_VERSION_HEX]
  # Boost.Python 1.90 calls a converter's get_pytype as soon as a function is defined. That reads NumPy's table
  # of functions, which pycaffe fills only at the end of the module, and so the import crashes.
  - find: BOOST_PYTHON_MODULE($name) {
    with: "BOOST_PYTHON_MODULE($name) {\n  if (!PyArray_API && _import_array() < 0) boost::python::throw_error_already_set();"
    if_file_has: "&PyArray_Type"
    unless_file_has: ["!PyArray_API", NO_IMPORT_ARRAY]
