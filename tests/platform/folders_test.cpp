#include "platform/folders.hpp"

#include <gmock/gmock.h>

#include "platform/files.hpp"

namespace quod::test {
namespace {

TEST(Folders, AScratchFolderGoesWithAllThatItHolds) {
  std::filesystem::path path;
  {
    const ScratchFolder folder;
    path = folder.path();
    make_folder(path / "a/b");
    write_whole_file(folder.file("a/b/c"), "text");
    std::filesystem::permissions(path / "a", std::filesystem::perms::none);
  }
  EXPECT_FALSE(std::filesystem::exists(path));
}

TEST(Folders, WithinGoesByWholeNames) {
  EXPECT_TRUE(is_within("/a/b", "/a/b"));
  EXPECT_TRUE(is_within("/a/b/c", "/a/b"));
  EXPECT_FALSE(is_within("/a/bc", "/a/b"));
  EXPECT_FALSE(is_within("/a", "/a/b"));
}

TEST(Folders, EntriesAreSortedAndNotHidden) {
  const ScratchFolder folder;
  for (const char* name : {"b", ".hidden", "a"}) {
    write_whole_file(folder.file(name), "");
  }
  EXPECT_EQ(entries_of(folder.path()), (Paths{folder.file("a"), folder.file("b")}));
}

TEST(Files, ReplacingOneChangesItsTextAndItsStamp) {
  const ScratchFolder folder;
  const std::string path = folder.file("a");
  EXPECT_EQ(stamp_of(path), "");
  EXPECT_THROW((void)read_whole_file(path), FileError);
  write_whole_file(path, "longer");
  const std::string stamp = stamp_of(path);
  write_whole_file(path, "new");
  EXPECT_EQ(read_whole_file(path), "new");
  EXPECT_NE(stamp_of(path), stamp);
}

}  // namespace
}  // namespace quod::test
