// Every guard is tried on files, processes and a loopback listener that the test itself makes.
#include "cli/folder_test.hpp"

namespace quod::test {
namespace {

class Confinement : public Folder {
 protected:
  void SetUp() override {
    Folder::SetUp();
    (void)here("mkdir hw subs lib");
    put("hw/1.in", "3 4\n");
    put("hw/1.ans", "7\n");
    put("notes.txt", "private\n");
    put("subs/right.py", "print(sum(map(int, input().split())))\n");
  }

  [[nodiscard]] std::string quoted_path(std::string_view name) const {
    return concat('"', scratch.path(name), '"');
  }

  /// The script would print the right answer after its first lines.
  void expect_stopped(const std::string& lines, const std::string& attempt) const {
    put("subs/try.py", "import os, socket, time\n" + lines + "\nprint(7)\n");
    expect("quod judge hw subs/try.py", 1, attempt);
  }
};

TEST_F(Confinement, AProgramCannotReadAnswersOrOtherFiles) {
  for (const char* name : {"hw/1.ans", "notes.txt", "subs/right.py"}) {
    put("subs/try.py", concat("open(", quoted_path(name), ")\nprint(7)\n"));
    expect("quod judge hw subs/*.py", 1, concat("it tried to read ", scratch.path(name)));
  }
  expect("quod judge hw subs/try.py --no-sandbox", 0, "accepted");
}

TEST_F(Confinement, AProgramCannotChangeAFile) {
  const std::string notes = quoted_path("notes.txt");
  const std::string before = here("stat -c '%a %s %Y' notes.txt").out;
  expect_stopped(concat("open(", notes, ", 'a')"), "it tried to change /");
  expect_stopped(concat("os.remove(", notes, ")"), "it tried to change /");
  expect_stopped(concat("os.chmod(", notes, ", 0)"), "it tried to change the mode of /");
  expect_stopped(concat("os.truncate(", notes, ", 0)"), "crash");
  expect_stopped(concat("os.open(", notes, ", os.O_RDONLY | os.O_TRUNC)"), "crash");
  expect_stopped(concat("os.link(", notes, ", 'mine')"), "crash");
  expect_stopped(concat("os.utime(", notes, ", (1, 1))\nexit()"), "wrong answer");
  EXPECT_EQ(here("stat -c '%a %s %Y' notes.txt").out, before);
}

TEST_F(Confinement, ALinkDoesNotMakeQuodReadTheAnswer) {
  expect_stopped(concat("os.symlink(", quoted_path("hw/1.ans"), ", 'output.txt')\nexit()"),
                 "wrong answer");
  (void)here("mkdir ann && ln -s ../hw/1.ans ann/key.txt");
  put("ann/main.py", "print(open('key.txt').read())\n");
  expect("quod judge hw ann", 1, "crash");
}

TEST_F(Confinement, AProgramGetsNoVariableOfTheUser) {
  put("subs/try.py", "import os\nprint(os.environ.get('QUOD_TEST_NOTE', 7))\n");
  expect("QUOD_TEST_NOTE=private quod judge hw subs/try.py", 0, "accepted");
}

TEST_F(Confinement, AProgramCannotReachAListener) {
  put("listen.py", R"py(import socket, subprocess
server = socket.create_server(("127.0.0.1", 0))
with open("subs/try.py", "w") as source:
    print(f"import socket; socket.create_connection({server.getsockname()}); print(7)", file=source)
for flags in [], ["--no-sandbox"]:
    subprocess.run(["quod", "judge", "hw", "subs/try.py", *flags])
)py");
  EXPECT_THAT(here("python3 listen.py").out,
              testing::ContainsRegex("it tried to use the network.*Verdict: accepted"));
}

TEST_F(Confinement, AProgramSignalsOnlyItsOwnProcesses) {
  expect(
      "sleep 60 & echo \"import os; os.kill($!, 9); print(7)\" >subs/try.py; "
      "quod judge hw subs/try.py; kill $!",
      0, "it tried to signal a process outside its run");
  put("subs/try.py",
      "import subprocess\nchild = subprocess.Popen(['sleep', '60'])\nchild.kill()\n"
      "print(-2 - child.wait())\n");
  expect("quod judge hw subs/try.py", 0, "accepted");
}

TEST_F(Confinement, ProcessesMemoryAndDiskAreLimitedTogether) {
  expect_stopped("for _ in range(100):\n  if os.fork() == 0: time.sleep(60)", "64 processes");
  expect_stopped("os.fork(); os.fork(); held = b'x' * (100 << 20); time.sleep(5)",
                 "memory limit exceeded");
  for (const char* then : {"", "; os.remove(str(i))"}) {
    expect_stopped(concat("kept = []\nfor i in range(40):\n  kept.append(open(str(i), 'wb')); "
                          "kept[-1].write(bytes(8 << 20))",
                          then, "\ntime.sleep(5)"),
                   "MiB to its scratch folder");
  }
}

TEST_F(Confinement, ProcessesThatEndMakeRoomForOthers) {
  put("subs/try.py",
      "import os\nfor _ in range(200):\n  if os.fork() == 0: os._exit(0)\n  os.wait()\nprint(7)\n");
  expect("quod judge hw subs/try.py", 0, "accepted");
}

TEST_F(Confinement, ACompilerReadsOwnHeadersButNoOtherProgram) {
  put("lib/add.h", "#include \"int.h\"\nnumber add(number a, number b) { return a + b; }\n");
  put("lib/int.h", "typedef int number;\n");
  put("subs/own.c",
      "#include <stdio.h>\n#include \"../lib/add.h\"\nint main() { printf(\"%d\", add(3, 4)); }\n");
  expect("quod judge hw subs/own.c", 0, "accepted");
  put("hw/brute.c", "#include <stdio.h>\nint main() { puts(\"7\"); }\n");
  for (const char* other : {"../hw/brute.c", "own.c", "../notes.txt"}) {
    put("subs/try.c", concat("#include \"", other, "\"\n"));
    expect("quod judge hw subs/try.c", 2, "it tried to read");
  }
}

TEST_F(Confinement, AnEndlessCompilationIsOnlyThatStudentsFault) {
  put("subs/try.c", "#include \"/dev/zero\"\n");
  const Outcome outcome = here("quod judge hw subs/*");
  expect_outcome(outcome, 1, "the compiler needed more than 2048 MiB");
  EXPECT_THAT(outcome.out, HasSubstr("1 of 2 accepted"));
}

TEST_F(Confinement, AScriptImportsItsOwnModulesButNoClassmate) {
  put("lib/adding.py", "from operator import add\n");
  put("subs/reading.py", "numbers = lambda: map(int, input().split())\n");
  put("subs/own.py",
      "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/../lib')\n"
      "import adding, reading\nprint(adding.add(*reading.numbers()))\n");
  expect("quod judge hw subs/own.py", 0, "accepted");
  expect("quod judge hw -- python3 subs/own.py", 0, "accepted");
  put("subs/try.py", "import right\n");
  expect("quod judge hw subs/right.py subs/try.py", 1, "1 of 2 accepted");
}

TEST_F(Confinement, ACommandMayCompileAndRunInItsScratchFolder) {
  put("a.c", "#include <stdio.h>\nint main() { puts(\"7\"); }\n");
  expect("quod judge hw -- sh -c 'gcc a.c -o built && ./built'", 0, "accepted");
}

TEST_F(Confinement, TheFolderOfAKilledRunIsSweptAndNoOther) {
  (void)here("mkdir -p tmp/quod-killed/.quod-scratch tmp/quod-master/src");
  expect("TMPDIR=$PWD/tmp quod judge hw subs/right.py", 0, "accepted");
  EXPECT_EQ(here("ls tmp").out, "quod-master\n");
}

TEST_F(Confinement, NoOutputReplacesAnInput) {
  expect("quod judge hw subs/right.py --csv hw/1.ans", 2, "--csv");
  expect("quod judge hw subs/right.py --csv both --report both", 2, "--report");
  EXPECT_EQ(here("cat hw/1.ans").out, "7\n");
}

}  // namespace
}  // namespace quod::test
