#include <boost/python.hpp>
#include <numpy/arrayobject.h>

struct AsArray {
  template <typename T> struct apply {
    struct type {
      bool convertible() const { return true; }
      PyObject* operator()(float* data) const { return PyArray_SimpleNewFromData(0, NULL, NPY_FLOAT32, data); }
      const PyTypeObject* get_pytype() const { return &PyArray_Type; }
    };
  };
};

struct Blob {
  float value = 2.5f;
  float* data() { return &value; }
};

BOOST_PYTHON_MODULE(_caffe) {
  using namespace boost::python;
  class_<Blob>("Blob").add_property("data", make_function(&Blob::data, return_value_policy<AsArray>()));
  import_array1();
}
