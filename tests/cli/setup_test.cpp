// scripts/setup, on a PATH that holds only what each test puts there.
#include <filesystem>

#include "cli/cli_test.hpp"

namespace quod::test {
namespace {

class SetupScript : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::copy(source_dir() / "scripts/setup", scratch.path("setup"));
    (void)scratch.file("packages.txt",
                       "# note\nrun present-package present\ntest absent-package absent\n");
    add_command("present");
  }

  void add_command(std::string_view name, std::string_view body = "") const {
    std::filesystem::permissions(
        scratch.file(concat("bin/", name), concat("#!/bin/sh\n", body, '\n')),
        std::filesystem::perms::owner_all);
  }

  [[nodiscard]] Outcome set_up(std::string_view stage) const {
    return shell(
        concat("PATH=", scratch.path("bin"), " \"$BASH\" ", scratch.path("setup"), ' ', stage));
  }

  ScratchDir scratch;
};

TEST_F(SetupScript, InstallsOnlyWhatTheStageLacks) {
  add_command("apt-get", "echo apt-get \"$@\"");
  add_command("sudo", "\"$@\"");
  add_command("env", "shift; \"$@\"");
  EXPECT_EQ(set_up("run").err, "");
  const Outcome outcome = set_up("test");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, testing::ContainsRegex("apt-get install .* absent-package\n"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("present-package")));
}

TEST_F(SetupScript, WithoutAptNamesWhatIsMissing) {
  const Outcome outcome = set_up("test");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("absent (Debian's absent-package)"));
}

}  // namespace
}  // namespace quod::test
