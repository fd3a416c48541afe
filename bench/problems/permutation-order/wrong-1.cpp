#include <iostream>
#include <set>
using namespace std;

int main() {
  int n, p[101];
  cin >> n;
  for (int i = 1; i <= n; i++) {
    cin >> p[i];
  }
  set<int> sizes;
  for (int i = 1; i <= n; i++) {
    int size = 1;
    for (int j = p[i]; j != i; j = p[j]) {
      size++;
    }
    sizes.insert(size);
  }
  long long answer = 1;
  for (int size : sizes) {
    answer *= size;
  }
  cout << answer << "\n";
}
