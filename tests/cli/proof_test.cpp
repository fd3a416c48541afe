// verify, check, and the forms of solve that show why.
#include <filesystem>

#include "cli/cli_test.hpp"

namespace quod::test {
namespace {

/// Verifies the example's certificates after they have passed through the filter.
Outcome verify_through(std::string_view filter, std::string_view options = "") {
  return shell(concat("quod solve spacing examples/spacing.txt --json | ", filter,
                      " | quod verify spacing examples/spacing.txt - ", options));
}

TEST_F(Program, CertificateHasTheDocumentedEnvelope) {
  EXPECT_EQ(
      shell("quod solve aoj1333 examples/spacing.txt --json --dataset 1").out,
      R"({"format":1,"problem":"spacing","dataset":1,"options":{},"status":"solved","answer":2,)"
      R"("proof":"complete","witness":{"line_starts":[1,5,7],"tighter_starts":[1]}})"
      "\n");
}

TEST_F(Program, VerifyTakesCertificatesInAnyOrderAndLayout) {
  for (const std::string_view filter : {"cat", "tac", "sed 's/,/,\\r\\n  /g'", "iconv -t UTF-16",
                                        R"(sed 's/"complete"/"none"/; s/{/{"note":"}\\"",/')"}) {
    expect_outcome(verify_through(filter), 0, "1 complete\n2 complete\n");
  }
  expect_outcome(verify_through("tail -1", "--dataset 2"), 0, "2 complete\n");
}

TEST_F(Program, VerifyFailsAFalseMissingOrRepeatedCertificate) {
  expect_outcome(verify_through(R"(sed 's/"answer":2/"answer":3/')"), 1,
                 "1 failed: the layout's widest gap is 2, not 3\n2 complete\n");
  expect_outcome(verify_through("sed 's/solved/impossible/'"), 1, "its status is `impossible`");
  expect_outcome(verify_through("sed 2d"), 1, "2 failed: it has no certificate");
  expect_outcome(verify_through("sed 1p"), 1, "1 failed: it has more than one certificate");
  expect_outcome(verify_through(R"(sed '2{p;s/"dataset":2/"dataset":3/}')"), 1,
                 "3 failed: the input has only 2");
}

TEST_F(Program, VerifyWorksOutTheLevelItself) {
  expect_outcome(verify_through(R"(sed 's/,"witness.*/}/')"), 1,
                 "claims the proof `complete`, but establishes `none`");
  expect_outcome(verify_through(R"(sed 's/"complete.*/"none"}/')"), 0, "1 none\n2 none\n");
}

TEST_F(Program, MalformedCertificateIsBadInput) {
  expect_outcome(verify_through("sed 's/^{//'"), 2, "<stdin>:1:1: expected a certificate");
  expect_outcome(verify_through("sed '2s/:/ /'"), 2,
                 "<stdin>:2:11: the certificate is not valid JSON");
  expect_outcome(verify_through("sed '2s/..$//'"), 2, "not valid JSON");
  expect_outcome(verify_through(R"(sed 's/"format":1/"format":2/')"), 2, "format: expected 1");
  expect_outcome(verify_through("sed 's/spacing/snake/'"), 2, "problem: expected `spacing`");
  expect_outcome(verify_through("sed 's/1,5,7/1,5.5,7/'"), 2,
                 "witness.line_starts[1]: expected an integer");
  expect_outcome(verify_through(R"(sed 's/"answer":2,//')"), 2, "answer: expected this field");
  expect_outcome(verify_through(R"(sed 's/"answer":2,/&&/')"), 2, "given twice");
  expect_outcome(
      shell("quod verify spacing examples/spacing.txt -", "{\"a\":" + std::string(100'000, '[')), 2,
      "nests more than");
}

TEST_F(Program, GivingUpLeavesAnUnknownCertificate) {
  const std::string input = scratch.path("input");
  const Outcome gave_up =
      shell(concat("quod gen light --seed 1 --size 3000 --set M=64 --datasets 2 > ", input,
                   "; quod solve light --json --time-limit 1e-9 ", input));
  expect_outcome(gave_up, 3, R"("status":"unknown","answer":null,"proof":"none"})");
  expect_outcome(run_quod({"verify", "light", input, "-"}, gave_up.out), 3,
                 "1 unknown\n2 unknown\n");
}

TEST_F(Program, CheckNamesTheDatasetAndBothValues) {
  const std::string check = "quod check spacing examples/spacing.txt - ";
  expect_outcome(shell(check, "2 \r\n1"), 0, "accepted");
  expect_outcome(shell(check, "2\n3\n"), 1, "dataset 2: expected `1`, found `3`");
  expect_outcome(shell(check, "2\n"), 1, "found the end of the output");
  expect_outcome(shell(check, "2\n1\n0\n"), 1, "expected the end of the output");
  expect_outcome(shell(check + "< /dev/zero"), 1, "dataset 1");
  expect_outcome(shell(check + scratch.file("own", "8 9"), "8\n9\n"), 0, "accepted");
  expect_outcome(shell(check + scratch.file("short", "2"), "2\n1\n"), 2,
                 "short:1:2: expected an answer");
  expect_outcome(shell(check + "-"), 2, "only one of the files");
}

TEST_F(Program, CheckGivesRealNumbersTheJudgesTolerance) {
  const std::string check = concat(
      "quod check light ", scratch.file("in", "1 1 1\n9 9 9 1\n2 0 0 1\n0 0 0\n0 0 0\n"), " -");
  for (const std::string_view right : {"0.25", "0.25009", "2.4991e-1"}) {
    expect_outcome(shell(check, right), 0, "accepted");
  }
  for (const std::string_view wrong : {"0.2502", "nan", "inf", "-nan", "0,25", "0.25x", "1e999"}) {
    expect_outcome(shell(check, wrong), 1, "within 0.0001");
  }
}

TEST_F(Program, DrawLeavesTheOutputAloneAndWritesWholeFiles) {
  const std::string solve = "quod solve spacing examples/spacing.txt --draw ";
  EXPECT_EQ(shell(solve + scratch.path("a.svg")).out, "2\n1\n");
  EXPECT_THAT(read_text(scratch.path("a.svg")), HasSubstr("the widest gap is 2"));
  expect_outcome(shell(solve + scratch.path("a.HTML") + " --dataset 2 --explain"), 0,
                 "== Dataset 2 ==\nAt best");
  EXPECT_THAT(read_text(scratch.path("a.HTML")), HasSubstr("spacing.txt, dataset 2"));
  expect_refusal(solve + scratch.path("a.png"), ".svg or .html");
  expect_refusal(solve + scratch.path("absent/a.svg"), "cannot write");
  expect_refusal("quod solve spacing --json --explain", "give one of them");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{scratch.path()}, {}), 2);
}

TEST_F(Program, GalleryIsCurrent) {
  EXPECT_EQ(shell(concat("QUOD=quod scripts/gallery ", scratch.path())).exit_code, 0);
  EXPECT_EQ(shell(concat("cd docs; diff -rq gallery ", scratch.path("gallery"),
                         "; diff -q gallery.md ", scratch.path()))
                .out,
            "")
      << "run scripts/gallery";
}

}  // namespace
}  // namespace quod::test
