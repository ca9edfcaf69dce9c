#include <stdlib.h>
#include <vector>

typedef unsigned int Index;

int main()
{
    std::vector<int> found(2), wanted(5);
    Index left = 3, right = 10;
    return !(abs(found.size() - wanted.size()) == 3 && abs(left - right) == 7 && abs(-1) == 1);
}
