- id: thrust-headers
  symptoms:
    undeclared: >-
      adjacent_difference | lower_bound | upper_bound | binary_search | equal_range | copy_if | count |
      count_if | device | host | max_element | min_element | minmax_element | gather | gather_if | host_vector
      | inner_product | constant_iterator | make_constant_iterator | make_discard_iterator | remove |
      remove_if | remove_copy | remove_copy_if | reverse | reverse_copy | sequence | sort | sort_by_key |
      stable_sort | stable_sort_by_key | transform_reduce | unique | unique_copy | unique_by_key
  when: scope == 'thrust'
  message: The file uses thrust::{{ name }} without including its header, which older releases of Thrust did on the side.
  fix: "By hand, add the #include that Thrust's manual gives for {{ name }}, such as <thrust/sort.h> for sort."
  examples: ["src/caffe/layers/rank_layer.cu(84): error: namespace \"thrust\" has no member \"sort_by_key\""]
  source: nvcc 12.4 and 13.0
