#include <algorithm>
#include <iostream>
using namespace std;

int a[500][500];
long long row[500], col[500];
int main() {
  int h, w, best = 0;
  cin >> h >> w;
  for (int i = 0; i < h; i++) {
    for (int j = 0; j < w; j++) {
      cin >> a[i][j];
      row[i] += a[i][j];
      col[j] += a[i][j];
    }
  }
  for (int i = 0; i < h; i++) {
    for (int j = 0; j < w; j++) {
      best = max<int>(best, row[i] + col[j] - a[i][j]);
    }
  }
  cout << best << "\n";
}
