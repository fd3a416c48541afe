#include <gmock/gmock.h>

#include <csignal>

#include "platform/running/process.hpp"
#include "support/files.hpp"

namespace quod::test {
namespace {

ProcessRun launched(const std::string& script, RunLimits limits = {},
                    const CancelTest& is_cancelled = {}) {
  return Launcher{false}.run(
      {.command = {"/bin/sh", "-c", script}, .input = "in\n", .limits = limits}, is_cancelled);
}

TEST(Launcher, PassesTheStreamsAndTheExitCode) {
  const ProcessRun run = launched("read word; echo $word; echo oops >&2; exit 3");
  EXPECT_EQ(run.output, "in\n");
  EXPECT_EQ(run.error_tail, "oops\n");
  EXPECT_TRUE(run.exited_with(3));
}

TEST(Launcher, TellsTheEndingsApart) {
  constexpr Seconds brief{0.1};
  EXPECT_EQ(launched("kill -TERM $$").end.code, SIGTERM);
  EXPECT_EQ(launched("while :; do :; done", {.cpu = brief}).end.ending, Ending::cpu_limit);
  EXPECT_EQ(launched("sleep 20", {.wall = brief}).end.ending, Ending::wall_limit);
  EXPECT_EQ(launched("while :; do echo text; done", {.output_bytes = 1000}).end.ending,
            Ending::output_limit);
  EXPECT_EQ(launched("sleep 20", {}, [] { return true; }).end.ending, Ending::cancelled);
  EXPECT_EQ(Launcher{false}.run({.command = {"/no/such/program"}}).end.ending, Ending::not_started);
}

TEST(Launcher, EachRunHasOnlyItsOwnFiles) {
  Launcher launcher{false};
  const ProcessRun first = launcher.run(
      {.command = {"/bin/sh", "-c", "cp a b"}, .files = {{"a", "text"}}, .result_files = {"b"}});
  EXPECT_EQ(first.files.at("b"), "text");
  EXPECT_EQ(launcher.run({.command = {"/bin/sh", "-c", "ls"}}).output, "");
}

TEST(LauncherPool, RunsAgainOnlyAfterAShellCouldNotFork) {
  const ScratchDir folder;
  const auto tries_of = [&](const std::string& name, const std::string& failure) {
    const std::string script =
        "echo >> \"$0\"; wc -l < \"$0\"; [ $(wc -l < \"$0\") = 2 ] && exit; " + failure;
    LauncherPool pool{1, false};
    return pool.run({.command = {"/bin/sh", "-c", script, folder.path() + '/' + name}}).output;
  };
  EXPECT_EQ(tries_of("fork", "echo 'sh: 1: Cannot fork' >&2; exit 2"), "2\n");
  EXPECT_EQ(tries_of("other", "echo 'sh: 1: Syntax error' >&2; exit 2"), "1\n");
}

}  // namespace
}  // namespace quod::test
