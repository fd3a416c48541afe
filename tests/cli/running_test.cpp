// How programs are built, cached and run.
#include "cli/folder_test.hpp"
#include "platform/folders.hpp"
#include "tester/toolchain/sources/dependencies.hpp"

namespace quod::test {
namespace {

class Running : public Folder {
 protected:
  void put_test(std::string_view answer) const {
    put("a.in", "5\n");
    put("a.ans", answer);
  }
};

TEST_F(Running, AProgramWritesInAScratchFolder) {
  put_test("5\n");
  put("output.txt", "mine");
  put("mine.py",
      "import os\nassert not os.listdir()\nopen('output.txt', 'w').write('x')\nprint(5)\n");
  expect("quod judge mine.py --sample a.in --sample a.in", 0, "accepted, on 2 tests");
  put("five.txt", "5\n");
  put("tool", "#!/bin/sh\ncat five.txt\n");
  expect("chmod +x tool; quod judge -- sh -c 'echo x > output.txt; ./tool five.txt'", 0,
         "accepted");
  expect("mkdir in; cd in; quod judge .. -- cat ../five.txt", 0, "accepted");
  EXPECT_EQ(read_text(scratch.path("output.txt")), "mine");
}

TEST_F(Running, OutputGoesToAFile) {
  put_test("file\n");
  expect("quod judge -- sh -c '[ -f /dev/stdout ] && echo file'", 0, "accepted");
  if (!find_on_path("node").empty()) {
    put_test(std::string(1'000'000, 'a'));
    put("mine.js", "console.log('a'.repeat(1e6)); process.exit(0);\n");
    expect("quod judge mine.js", 0, "accepted");
  }
}

TEST_F(Running, ASignalDuringCompilationLeavesNoFile) {
  put_test("");
  put("config/quod/languages.toml",
      concat("[c]\ncompile = \"sh -c 'mktemp > ", scratch.path("made"), "; sleep 100'\"\n"));
  put("mine.c", "");
  expect(
      "mkdir tmp; XDG_CONFIG_HOME=config TMPDIR=tmp quod judge mine.c --no-sandbox & until [ -s "
      "made ] || ! "
      "kill -0 $!; do sleep 0.05; done; kill $!; wait $!",
      143, "");
  EXPECT_THAT(read_text(scratch.path("made")), StartsWith(scratch.path("tmp")));
  EXPECT_FALSE(holds_something(scratch.path("tmp")));
}

TEST_F(Running, EachPythonRunIsLikeAFreshProcess) {
  put_test("ok\n");
  put("helper.py", "calls = []\n");
  put("mine.py",
      concat(
          "import random, sys\nimport helper\nassert __name__ == '__main__' and len(sys.argv) == 1 "
          "and not helper.calls\nhelper.calls.append(1)\n"
          "assert not hasattr(random, 'mark')\nrandom.mark = 1\nprint(random.random(), file=open('",
          scratch.path("drawn"), "', 'a'))\nprint('ok')\n"));
  expect(
      "quod judge mine.py --sample a.in --sample a.in --sample a.in --no-sandbox && sort -u drawn "
      "| wc -l",
      0, "\n3\n");
  EXPECT_FALSE(holds_something(scratch.path("__pycache__")));

  for (const std::string_view script :
       {"out = open(1, 'w')\nout.write('ok')\n", "import atexit\natexit.register(print, 'ok')\n",
        "import sys\nprint('ok')\nsys.exit(256)\n",
        "import threading\nthreading.Timer(0.05, print, ['ok']).start()\n",
        "class A:\n  def __del__(self): print(word)\nword = 'ok'\na = A()\n",
        "assert open(0).read() == '5\\n'\nprint('ok')\nexit()\n",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('ok')\n"}) {
    put("mine.py", script);
    expect("quod judge mine.py --sample a.in --sample a.in", 0, "accepted");
  }
  for (const auto& [script, verdict] : {std::pair{"raise SystemExit(7)", "exit code 7"},
                                        {"exit('why')", "standard error:\nwhy\n"},
                                        {"1 / 0", "last):\n  File \""},
                                        {"import os\nos.abort()", "SIGABRT"},
                                        {"while 1: pass", "time limit exceeded"},
                                        {"a = b'x' * 10**8", "memory limit exceeded"}}) {
    put("mine.py", script);
    expect("quod judge mine.py --time-limit 1 --memory-limit 30", 1, verdict);
  }
  // Not `random`: some installations import that at start-up, before a script can hide it.
  put("fractions.py", "word = 'ok'\n");
  put("mine.py", "import fractions\nprint(fractions.word)\n");
  expect("quod judge mine.py", 0, "accepted");
}

TEST_F(Running, TheCacheFollowsContentFlagsAndHeaders) {
  put_test("5\n");
  put("bin/gcc", concat("#!/bin/sh\ncase $* in *mine.c*) echo >> ", scratch.path("compiled"),
                        "; esac\nexec ", find_on_path("gcc").string(), " \"$@\"\n"));
  put("mine.c",
      "#include <stdio.h>\n#include \"my value.h\"\nint main(void) { printf(\"%d\", VALUE); }\n");
  put("my value.h", "#define VALUE 5\n");
  const auto compilations_after = [&](std::string_view line, int exit_code) {
    expect(concat("PATH=$PWD/bin:$PATH; export XDG_CACHE_HOME=cache; ", line, " --no-sandbox"),
           exit_code, "Verdict");
    return read_text(scratch.path("compiled")).size();
  };
  EXPECT_EQ(here("chmod +x bin/gcc").exit_code, 0);
  EXPECT_EQ(compilations_after("quod judge mine.c", 0), 1U);
  EXPECT_EQ(compilations_after("touch *.c *.h; quod judge mine.c", 0), 1U);
  EXPECT_EQ(compilations_after("quod judge mine.c --flags=-O1", 0), 2U);
  put("my value.h", "#define VALUE 6\n");
  EXPECT_EQ(compilations_after("echo 6 > a.ans; quod judge mine.c", 0), 3U);
  EXPECT_EQ(compilations_after("truncate -s 100 cache/quod/programs/*; quod judge mine.c", 0), 4U);
  EXPECT_EQ(compilations_after("XDG_CACHE_HOME=a.in quod judge mine.c", 0), 5U);
  expect(
      "truncate -s 3M cache/quod/programs/old; XDG_CACHE_HOME=cache QUOD_CACHE_MIB=1 quod judge "
      "mine.c --flags=-O0 && [ ! -e cache/quod/programs/old ]",
      0, "accepted");
}

TEST_F(Running, APrecompiledHeaderChangesNothing) {
  put_test("5\n");
  // A small stand-in keeps the test quick.
  put("testlib.h",
      "#ifndef SMALL\n#define SMALL\n#include <cstdio>\nconstexpr int value = VALUE;\n#endif\n");
  put("late.cpp",
      "#define VALUE 5\n#include \"testlib.h\"\nint main() { std::printf(\"%d\", value); }\n");
  put("early.cpp", "// Note\n#include \"testlib.h\"\nint main() { std::printf(\"%d\", value); }\n");
  const std::string judge = "XDG_CACHE_HOME=cache quod judge ";
  expect(judge + "late.cpp && ! ls cache/quod/programs/*.gch", 0, "accepted");
  expect(judge + "early.cpp --flags=-DVALUE=5 && ls cache/quod/programs/*.gch", 0, "accepted");
  expect("truncate -s 5000 cache/quod/programs/*.gch; echo >> early.cpp; " + judge +
             "early.cpp --flags=-DVALUE=5",
         0, "accepted");
}

TEST_F(Running, AUserAddsALanguageAndAnAllowanceIsNamed) {
  put_test("5\n");
  put("mine.awk", "{ print }\n");
  put("config/quod/languages.toml",
      "[awk]\nextensions = ['.awk']\ntools = ['awk']\nrun = '{tool} -f {source}'\nallowance.boj = "
      "{ factor = 4 }\n");
  const std::string judge = "XDG_CONFIG_HOME=config quod judge mine.awk";
  expect(judge + " --allowance boj --time-limit 1", 0,
         "Limits: 4 s and 256 MiB, with the allowance of boj for awk");
  expect(judge + " --allowance nobody", 2, "--allowance: expected boj");
  put("config/quod/languages.toml", "[cpp]\nflag = '-O3'\n");
  expect(judge, 2, "languages.toml: cpp.flag: ");
  put("config/quod/languages.toml", "\n[cpp\n");
  expect(judge, 2, "languages.toml:2:");
}

struct Greeting {
  std::string_view tool, file, text;
};

class Language : public Running, public testing::WithParamInterface<Greeting> {};

TEST_P(Language, RunsIfItIsInstalled) {
  const auto& [tool, file, text] = GetParam();
  put_test("77\n");
  put(file, text);
  if (find_on_path(tool).empty()) {
    expect(concat("quod judge ", shell_quoted(file)), 2, concat("needs `", tool, '`'));
    GTEST_SKIP() << tool << " is not installed";
  }
  expect(concat("quod judge ", shell_quoted(file)), 0, "accepted");
}

INSTANTIATE_TEST_SUITE_P(
    Running, Language,
    testing::Values(Greeting{"go", "a b_test.go",
                             "package main\nimport \"fmt\"\nfunc main() { fmt.Println(77) }\n"},
                    Greeting{"mcs", "a b.cs",
                             "class A { static void Main() { System.Console.WriteLine(77); } }"},
                    Greeting{"kotlinc", "a b.kt", "fun main() { println(77) }"},
                    Greeting{"pypy3", "a b.py",
                             "#!/usr/bin/env pypy3\nimport __pypy__\nprint(77)\n"}),
    [](const auto& test) { return std::string{test.param.tool}; });

TEST(Dependencies, AreReadAsCompilersWriteThem) {
  EXPECT_THAT(tester::prerequisites_in("a\\ b: x.c my\\ file.h \\\n $$y\\#.h\nx.c:\n"),
              testing::ElementsAre("x.c", "my file.h", "$y#.h"));
}

}  // namespace
}  // namespace quod::test
