// Files of settings that are pasted, or past a limit.
#include "tester/documents/documents.hpp"

#include "core/input/faults.hpp"
#include "core/text/text.hpp"
#include "problem_folder.hpp"

namespace quod::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  for (std::size_t done = 0; done < count; ++done) {
    all += text;
  }
  return all;
}

class Documents : public ProblemFolder {
 protected:
  void expect_refusal(const std::string& file, const std::string& text, const std::string& cause) {
    const std::string folder = concat(++folders_, '/');
    add({{folder + file, text}, {folder + "task.md", ""}});
    EXPECT_THAT([&] { (void)read(folder); },
                ThrowsMessage<UsageError>(AllOf(HasSubstr(file), HasSubstr(cause))));
  }

 private:
  int folders_ = 0;
};

TEST_F(Documents, ALargeFileIsRefused) {
  expect_refusal("metadata.yaml", std::string(tester::largest_yaml + 1, '#'), "larger than 1 MiB");
  expect_refusal("info.toml", std::string(tester::largest_toml + 1, '#'), "larger than 1 MiB");
  expect_refusal("problem.xml", std::string(tester::largest_xml + 1, ' '), "larger than 4 MiB");
  expect_refusal(".cph/.a_0.prob", std::string(tester::largest_json + 1, ' '),
                 "larger than 32 MiB");
  expect_refusal(".cph/.a_0.prob", repeated("[],", 150'000), "more than 200000 values");
}

TEST_F(Documents, DeepNestingIsRefused) {
  expect_refusal("metadata.yaml", repeated("[", 70) + repeated("]", 70), "more than 64 deep");
  expect_refusal("metadata.yaml", repeated("- ", 5000), "more than 64 deep");
  expect_refusal("info.toml", "\n[" + repeated("k.", 50'000) + "k]", ":2: the line has more than");
  expect_refusal("info.toml", repeated("k.", 70) + "k = 1", "more than 64 deep");
  expect_refusal("info.toml", "k = " + repeated("[", 5000), "depth of 64");
}

TEST_F(Documents, AliasesCannotMultiplyAFile) {
  const std::string text(100'000, 'w');
  expect_refusal("metadata.yaml", concat("a: &a ", text, "\nb: [", repeated("*a, ", 200), "]"),
                 "larger than 16 MiB");
  expect_refusal("metadata.yaml",
                 concat("a: &a {? ", text, " : 1}\nb: [", repeated("*a, ", 200), "]"),
                 "larger than 16 MiB");
  expect_refusal("metadata.yaml",
                 concat("a: &a [", repeated("1, ", 500), "]\nb: [", repeated("*a, ", 500), "]"),
                 "more than 200000 values");
}

TEST_F(Documents, ConstantsCannotMultiplyAFile) {
  add({{"problem.yaml", concat("constants: {k: ", std::string(100'000, 'w'), "}")},
       {"data/test_group.yaml", repeated("{{k}}", 200)}});
  EXPECT_THAT([&] { (void)read(); }, ThrowsMessage<UsageError>(HasSubstr("its constants")));
}

TEST_F(Documents, PastedIndentsAreSpaces) {
  const tester::Node root = tester::parse_yaml("a:\n\u00A0\u2003b:\u00A07\n  c: x\u00A0y\n", "f");
  EXPECT_EQ(root["a"]["b"].number(), 7);
  EXPECT_EQ(root["a"]["c"].text(), "x\u00A0y");
}

}  // namespace
}  // namespace quod::test
