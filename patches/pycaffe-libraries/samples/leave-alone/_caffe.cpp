#include <boost/python.hpp>

int version() { return 1; }

BOOST_PYTHON_MODULE(_caffe) { boost::python::def("version", version); }
