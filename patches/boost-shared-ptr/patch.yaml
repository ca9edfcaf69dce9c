summary: Write boost::shared_ptr where `using namespace std` has made the plain name ambiguous.
why: Before C++11 only Boost had a shared_ptr, so that is the one that such code means.
source: gcc 12 and Boost 1.74
rewrite: ambiguous-shared-ptr
when: {boost: ">=1"}
