summary: Include the Thrust header of each algorithm that a kernel file calls.
why: >
  Thrust's headers used to include one another so widely that device_vector.h was enough for sorting. These are
  the names that it no longer brings. Other files than kernels are left alone, since a CPU build compiles them.
source: nvcc 12.4 and 13.0
rewrite: replace
when: {cuda: ">=11"}
files: ["*.cu", "*.cuh"]
replace:
  - include: <thrust/adjacent_difference.h>
    find: ["thrust::adjacent_difference"]
    unless_file_has: &its_own [thrust/detail/config.h]  # A bundled Thrust.
  - include: <thrust/binary_search.h>
    find: ["thrust::lower_bound", "thrust::upper_bound", "thrust::binary_search", "thrust::equal_range"]
    unless_file_has: *its_own
  - include: <thrust/copy.h>
    find: ["thrust::copy_if"]
    unless_file_has: *its_own
  - include: <thrust/count.h>
    find: ["thrust::count", "thrust::count_if"]
    unless_file_has: *its_own
  - include: <thrust/execution_policy.h>
    find: ["thrust::device", "thrust::host"]
    unless_file_has: *its_own
  - include: <thrust/extrema.h>
    find: ["thrust::max_element", "thrust::min_element", "thrust::minmax_element"]
    unless_file_has: *its_own
  - include: <thrust/gather.h>
    find: ["thrust::gather", "thrust::gather_if"]
    unless_file_has: *its_own
  - include: <thrust/host_vector.h>
    find: ["thrust::host_vector"]
    unless_file_has: *its_own
  - include: <thrust/inner_product.h>
    find: ["thrust::inner_product"]
    unless_file_has: *its_own
  - include: <thrust/iterator/constant_iterator.h>
    find: ["thrust::constant_iterator", "thrust::make_constant_iterator"]
    unless_file_has: *its_own
  - include: <thrust/iterator/discard_iterator.h>
    find: ["thrust::make_discard_iterator"]
    unless_file_has: *its_own
  - include: <thrust/remove.h>
    find: ["thrust::remove", "thrust::remove_if", "thrust::remove_copy", "thrust::remove_copy_if"]
    unless_file_has: *its_own
  - include: <thrust/reverse.h>
    find: ["thrust::reverse", "thrust::reverse_copy"]
    unless_file_has: *its_own
  - include: <thrust/sequence.h>
    find: ["thrust::sequence"]
    unless_file_has: *its_own
  - include: <thrust/sort.h>
    find: ["thrust::sort", "thrust::sort_by_key", "thrust::stable_sort", "thrust::stable_sort_by_key"]
    unless_file_has: *its_own
  - include: <thrust/transform_reduce.h>
    find: ["thrust::transform_reduce"]
    unless_file_has: *its_own
  - include: <thrust/unique.h>
    find: ["thrust::unique", "thrust::unique_copy", "thrust::unique_by_key"]
    unless_file_has: *its_own
