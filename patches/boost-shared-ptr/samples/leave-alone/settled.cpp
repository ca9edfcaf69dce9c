#include <boost/shared_ptr.hpp>
#include <memory>

using namespace std;

namespace kit {
using boost::shared_ptr;
shared_ptr<int> weights();
}

void elsewhere() { using namespace kit; }
shared_ptr<int> standard = make_shared<int>(1);

using namespace kit;

void chosen() {
  using std::shared_ptr;
  shared_ptr<int> copy = standard;
}
