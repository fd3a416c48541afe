// Files that cannot be read or written, in every command that uses them.
#include <array>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include "cli/cli_test.hpp"
#include "platform/interrupt.hpp"

namespace quod::test {
namespace {

constexpr std::array<std::string_view, 10> printing_commands{
    "quod --help",
    "quod list",
    "quod show spacing",
    "quod solve spacing examples/spacing.txt --explain",
    "quod solve spacing examples/spacing.txt --json",
    "quod validate spacing examples/spacing.txt",
    "quod check spacing examples/spacing.txt <(echo 2 1)",
    "quod verify spacing examples/spacing.txt <(quod solve spacing examples/spacing.txt --json)",
    "quod gen spacing --seed 1",
    "quod bundle spacing"};

TEST_F(Program, EveryCommandReportsAFullDisk) {
  for (const std::string_view command : printing_commands) {
    expect_refusal(concat(command, " > /dev/full"), "cannot write standard output: No space left");
  }
}

TEST_F(Program, EveryCommandIsQuietAtAClosedPipe) {
  for (const std::string_view command : printing_commands) {
    for (const std::string_view prelude : {"", "trap '' PIPE; "}) {
      const Outcome outcome = shell(concat(prelude, "exec 3> >(true); wait $!; ", command, " >&3"));
      EXPECT_NE(outcome.exit_code, 0) << command;
      EXPECT_EQ(outcome.err, "") << command;
    }
  }
}

TEST_F(Program, AFailedWriteLeavesTheOldFileAndNoOther) {
  const std::string picture = scratch.file("old.html", "old");
  for (const std::string& command : {
           "quod solve spacing examples/spacing.txt --draw " + picture,
           "quod gen spacing --seed 1 --draw " + picture,
           "quod package spacing --format oj " + scratch.path("new"),
           "quod package spacing --format oj --zip " + scratch.path("new"),
           "quod package spacing --format oj --force " + scratch.path(),
       }) {
    expect_refusal("ulimit -f 1; " + command, "File too large");
    EXPECT_EQ(shell("ls -A " + scratch.path()).out, "old.html\n") << command;
    EXPECT_EQ(read_text(picture), "old") << command;
  }
}

TEST_F(Program, AnUnwritablePathIsNamed) {
  const std::string below_a_file = scratch.file("file", "") + "/out";
  expect_refusal("quod solve spacing examples/spacing.txt --draw " + below_a_file + ".svg",
                 "file/out.svg: Not a directory");
  expect_refusal("quod gen spacing --seed 1 --draw " + scratch.path("none/out.svg"),
                 "none/out.svg: No such file");
  expect_refusal("quod package spacing --format oj " + below_a_file, "Not a directory");
  const Outcome outcome = shell("quod stress spacing --save " + below_a_file + " -- true");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("Not a directory"));
}

TEST_F(Program, AFolderForAFileIsNamed) {
  const std::string source = scratch.path("folder.cpp");
  std::filesystem::create_directory(source);
  for (const std::string& arguments : std::vector<std::string>{
           "solve spacing docs", "solve spacing < docs", "validate spacing docs",
           "verify spacing docs examples/spacing.txt", "verify spacing examples/spacing.txt docs",
           "check spacing docs examples/spacing.txt", "check spacing examples/spacing.txt docs",
           "check spacing examples/spacing.txt <(echo 2 1) docs",
           "stress spacing --input docs -- true", "judge spacing " + source,
           "stress spacing " + source}) {
    expect_refusal("quod " + arguments, "folder, not a file");
  }
}

void interrupt_during_a_pause() {
  std::signal(SIGINT, SIG_DFL);
  const InterruptPause pause;
  std::raise(SIGINT);
  std::fputs("finished the file", stderr);
}

TEST(InterruptDeathTest, CtrlCWaitsForTheFileThatIsBeingWritten) {
  EXPECT_EXIT(interrupt_during_a_pause(), testing::KilledBySignal(SIGINT), "finished the file");
}

}  // namespace
}  // namespace quod::test
