#include <string>
#include <vector>

using namespace std;

namespace net {
float total(const vector<float> &losses) { return accumulate(losses.begin(), losses.end(), 0.0f); }
}

int main()
{
    std::function<float(const vector<float> &)> sum = net::total;
    std::uint8_t largest = std::numeric_limits<std::uint8_t>::max();
    return !(sum(vector<float>(3, 2.0f)) == 6 && largest == 255);
}
