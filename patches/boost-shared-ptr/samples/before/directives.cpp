#include <boost/shared_ptr.hpp>
#include <memory>
#include <vector>

namespace kit {
using boost::shared_ptr;
shared_ptr<int> weights();
}

using namespace std;

int count() {
  using namespace kit;
  vector<shared_ptr<int> > all(1, weights());
  return all.size();
}

using kit::shared_ptr;
shared_ptr<int> kept = kit::weights();
