#include <stdlib.h>
#include <vector>
#include "../buildcfg_compat/unsigned_abs.h"

typedef unsigned int Index;

int main()
{
    std::vector<int> found(2), wanted(5);
    Index left = 3, right = 10;
    return !(abs(unsigned_as_int(found.size() - wanted.size())) == 3 && abs(unsigned_as_int(left - right)) == 7 && abs(-1) == 1);
}
