#include <iostream>
#include <string>
using namespace std;

int main() {
  string s, t;
  cin >> s >> t;
  int count = 0;
  for (size_t i = 0; i < s.size() - t.size() + 1; i++) {
    if (s.substr(i, t.size()) == t) {
      count++;
    }
  }
  cout << count << "\n";
}
