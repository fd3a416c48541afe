/* Forks and waits that many times. No run of a program can be quicker. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char** words) {
  for (int left = count > 1 ? atoi(words[1]) : 0; left > 0; --left) {
    if (fork() == 0) {
      _exit(0);
    }
    wait(NULL);
  }
}
