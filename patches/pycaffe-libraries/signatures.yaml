- id: pycaffe-libraries
  log:
    - 'unexpected keyword argument "(?P<name>as_grey)'
    - 'module "numpy" has no attribute "(?P<name>float|int|bool|object|str|product)"'
    - '"(?P<name>np\.\w+)" was removed in the NumPy'
    - 'object has no attribute "(?P<name>tostring)'
    - 'binary mode of (?P<name>fromstring) is removed'
    - 'slice indices must be integers'
    - '"numpy\.float64" object cannot be interpreted as an'
    - 'arrays used as indices must be of integer'
    - 'only integers, slices'
  message: >-
    {{ 'scikit-image renamed as_grey to as_gray' if name == 'as_grey' else 'NumPy has removed ' ~ name if name else 'NumPy no longer takes floats as indices' }},
    and the code predates that.
  fix: The patch covers only python/caffe, which needs no rebuild. Scripts outside it need the change by hand.
  examples: ["TypeError: imread() got an unexpected keyword argument 'as_grey'"]
  source: NumPy 2.4 and scikit-image 0.26
