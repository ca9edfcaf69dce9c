// What the comparison can see and set of the mock.
#include <cusparse.h>

struct cusparseMatDescr { cusparseMatrixType_t type; cusparseIndexBase_t base; };

extern int live_objects;         // Descriptors and workspaces that have not been freed.
extern int calls_until_failure;  // The call that brings it to 0 fails.
