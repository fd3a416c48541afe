#include <iostream>
#include <set>
#include <string>
using namespace std;

int main() {
  int q, x;
  cin >> q;
  multiset<int> bag;
  string kind;
  while (cin >> kind) {
    if (kind == "ask") {
      cout << (bag.empty() ? -1 : *bag.begin()) << "\n";
      continue;
    }
    cin >> x;
    if (kind == "add") {
      bag.insert(x);
    } else {
      bag.erase(x);
    }
  }
}
