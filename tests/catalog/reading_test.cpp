// Every reader, on input as people bring it and on damaged input.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "catalog/certificates/certificate.hpp"
#include "catalog/certificates/certificate_reader.hpp"
#include "catalog/dataset_reader.hpp"
#include "catalog/json/value_text.hpp"
#include "core/solving/random.hpp"
#include "support/every_problem.hpp"
#include "support/problems.hpp"
#include "support/saved_forms.hpp"

namespace quod::test {
namespace {

/// A step of one byte cuts every character; the last step is a file's.
constexpr std::array<std::size_t, 3> pipe_steps{1, 3, 1U << 20U};

/// The datasets as the format writes them, so that a misreading shows even if the answer stays.
std::string read_back(const Entry& entry, std::string_view text, std::size_t step) {
  SlowPipe pipe{text, step};
  DatasetReader reader{entry, pipe, Rules::tolerant};
  std::string written;
  while (const PlacedDataset placed = reader.next()) {
    placed->write(written);
  }
  return written;
}

void expect_same_reading(const Entry& entry, const std::string& form, const std::string& clean) {
  SCOPED_TRACE(printable(form));
  for (const std::size_t step : pipe_steps) {
    EXPECT_EQ(read_back(entry, form, step), read_back(entry, clean, pipe_steps.back())) << step;
  }
}

/// Every form that suits a text in which no line is like a heading.
std::vector<std::string> brought_forms(const std::string& clean) {
  std::vector<std::string> forms = saved_forms(clean);
  std::ranges::copy(headed_forms(clean), std::back_inserter(forms));
  forms.push_back(fenced(clean));
  forms.push_back(replacing(clean, '\n', "\n\n"));
  return forms;
}

TEST_P(EveryProblem, OnlyValidateMindsHowAFileWasSaved) {
  const std::string clean = example();
  // In blocks a blank line ends a picture, and a heading could be a row of pieces.
  std::vector<std::string> forms = name() == "blocks" ? saved_forms(clean) : brought_forms(clean);
  forms.push_back(entry().facts().is_puzzle ? fenced(clean) : replacing(clean, '\n', " "));
  for (const std::string& form : forms) {
    expect_same_reading(entry(), form, clean);
    EXPECT_NE(strict_refusal(name(), form), "") << printable(form);
  }
}

TEST(Sgf, IsReadHoweverItWasSaved) {
  const Entry* capture = look_up("capture");
  if (capture == nullptr) {
    GTEST_SKIP() << "this build has only some of the problems";
  }
  const std::string clean = "(\n;GM[1] SZ[11]\nAW[aa] [cc]\n;B[ab]\n(;W[kk])\n(;W[dd])\n)\n";
  for (const std::string& form : brought_forms(clean)) {
    expect_same_reading(*capture, form, clean);
  }
}

TEST_P(EveryProblem, CertificatesAreReadHoweverTheyWereSaved) {
  const std::string input = example();
  TextSource source{input};
  DatasetReader datasets{entry(), source, Rules::tolerant};
  std::string clean;
  while (const PlacedDataset placed = datasets.next()) {
    clean += certificate_line(entry(), {}, placed.number, *placed->solve_with_witness({}), {});
  }
  std::vector<std::string> forms = brought_forms(clean);
  forms.push_back(replacing(clean, '"', "\u201D"));
  for (const std::string& form : forms) {
    for (const std::size_t step : pipe_steps) {
      SlowPipe pipe{form, step};
      CertificateReader certificates{entry(), pipe};
      std::string written;
      while (const std::optional<Certificate> certificate = certificates.next()) {
        append_json(written, certificate->record);
        written += '\n';
      }
      ASSERT_EQ(written, clean) << printable(form);
    }
  }
}

TEST_P(EveryProblem, OutputsAndAnswersAreReadHoweverTheyWereSaved) {
  const std::string right = solved(name(), example());
  for (const std::string& form : saved_forms(right)) {
    EXPECT_EQ(mismatch(name(), example(), right, form), "") << printable(form);
    // An output's spacing and encoding are forgiven only in a saved file, and its signs never.
    const bool has_lookalikes = decoded_text(form, Folding::spacing) != decoded_text(form);
    EXPECT_EQ(mismatch(name(), example(), decoded_text(form, Folding::spacing), right).empty(),
              !has_lookalikes)
        << printable(form);
    const bool is_plain = std::ranges::all_of(
        form, [](char byte) { return is_blank(byte) || (byte > ' ' && byte < 0x7F); });
    EXPECT_EQ(mismatch(name(), example(), form, right).empty(), is_plain) << printable(form);
  }
  // A heading is welcome in an answer that was copied from a page, but no judge takes it from a
  // program.
  for (const std::string& form : headed_forms(right)) {
    EXPECT_EQ(mismatch(name(), example(), right, form), "") << printable(form);
    EXPECT_NE(mismatch(name(), example(), form, right), "") << printable(form);
  }
}

TEST_P(EveryProblem, AMalformedAnswerIsBadInputWhateverTheOutput) {
  const std::string right = solved(name(), example());
  const std::string last_spoilt = right.substr(0, right.size() - 1) + "?x\n";
  for (const std::string& answer :
       {std::string{"abc\n"}, std::string{}, last_spoilt, right + "1\n"}) {
    for (const std::string& output : {right, answer, std::string{"77\n"}}) {
      EXPECT_THROW(mismatch(name(), example(), output, answer), InputError) << answer;
    }
  }
}

TEST_P(EveryProblem, ADecimalCommaIsNamed) {
  const std::string right = solved(name(), example());
  if (entry().tolerance()) {
    EXPECT_THAT(mismatch(name(), example(), replacing(right, '.', ","), right),
                testing::HasSubstr("decimal comma"));
  }
  // In the puzzles' formats a comma is a separator or a piece.
  if (!entry().facts().is_puzzle) {
    const std::string input =
        name() == "outlier" ? replacing(example(), '.', ",") : "1,0" + example();
    EXPECT_THAT(refusal(name(), input), testing::HasSubstr("decimal comma"));
  }
}

TEST_P(EveryProblem, RefusesEmptyInputAndJunk) {
  for (const std::string_view junk :
       {"", "\n\n", "?", "1", "-1 -1 -1", "99999999999999999999999 1"}) {
    // Each of these spells a whole Numbrix board.
    if (entry().facts().is_puzzle && (junk == "?" || junk == "1" || junk == "-1 -1 -1")) {
      continue;
    }
    EXPECT_THAT(refusal(name(), junk), testing::ContainsRegex("^<input>:[0-9]+:[0-9]+: expected "))
        << junk;
    EXPECT_NE(strict_refusal(name(), junk), "") << junk;
  }
}

TEST_P(EveryProblem, DamagedInputIsAnsweredOrRefusedWithItsPlace) {
  const std::string clean = example();
  const std::string_view noise = "0123456789-.# \nx(";
  Random random{1};
  int refused = 0;
  for (int round = 0; round < 400; ++round) {
    std::string damaged = clean;
    const std::size_t at = random.below(damaged.size());
    const std::size_t removed = random.pick<std::size_t>({0, 1, 1, 3, damaged.size()});
    const std::size_t added = random.below(3U);
    damaged.replace(at, removed, added, random.pick(noise));
    const std::string message = refusal(name(), damaged);
    if (!message.empty()) {
      ++refused;
      ASSERT_THAT(message, testing::ContainsRegex("^<input>:[0-9]+:[0-9]+: ")) << damaged;
      ASSERT_NE(strict_refusal(name(), damaged), "") << damaged;
    }
  }
  EXPECT_GT(refused, 50);
}

}  // namespace
}  // namespace quod::test
