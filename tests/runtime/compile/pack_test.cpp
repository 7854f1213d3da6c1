#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>

#include "runtime/dispatch/variant.hpp"
#include "runtime/pack/pack_file.hpp"
#include "runtime/pack/packed_compiler.hpp"
#include "tests/support/sandbox.hpp"

namespace segattn {
namespace {

class Packs : public testing::Test {
 protected:
  static Program program(const char* text) { return {.target = "gfx1100", .text = text}; }

  static PackContents contents(std::initializer_list<const char*> texts) {
    PackContents made{.arch = "gfx1100", .source_hash = kernel_source_hash(), .compiler = "a compiler"};
    for (const char* text : texts) {
      made.kernels[pack_key(program(text))] = {.bytes = std::string("\0\n", 2) + text, .resources = {1, 2, 3, 4, 5}};
    }
    return made;
  }

  std::filesystem::path save(const std::string& bytes, const char* name = "gfx1100.pack") const {
    std::ofstream(folder.path() / name, std::ios::binary) << bytes;
    return folder.path() / name;
  }

  [[nodiscard]] Error fault_of(const std::string& bytes) const {
    return failure_of([&] {
      const PackFile pack(save(bytes), arch, kernel_source_hash());
      for (const char* text : {"one", "two"}) static_cast<void>(pack.find(pack_key(program(text))));
    });
  }

  const Arch& arch = require_arch("gfx1100");
  TemporaryFolder folder;
};

TEST_F(Packs, GiveBackWhatWasPutIn) {
  const PackContents made = contents({"one", "two"});
  const PackFile pack(save(pack_to_bytes(made)), arch, kernel_source_hash());
  for (const auto& [key, code] : made.kernels) {
    const CodeObject found = pack.find(key).value_or(CodeObject{});
    EXPECT_EQ(found.bytes, code.bytes);
    EXPECT_EQ(found.resources, code.resources);
  }
  EXPECT_FALSE(pack.find(pack_key(program("three"))));
}

TEST_F(Packs, EveryChangedByteAndEveryOtherLengthIsDetected) {
  const std::string whole = pack_to_bytes(contents({"one", "two"}));
  ASSERT_EQ(fault_of(whole).message, "no failure");
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] = static_cast<char>(changed[at] ^ (1 << (at % 7)));
    EXPECT_EQ(fault_of(changed).code, ErrorCode::unavailable) << at;
    EXPECT_EQ(fault_of(whole.substr(0, at)).code, ErrorCode::unavailable) << at;
  }
  EXPECT_THAT(fault_of(whole + "x").message, testing::HasSubstr("damaged"));
}

TEST_F(Packs, AnotherVersionArchOrKernelSourceIsNamed) {
  PackContents made = contents({"one"});
  EXPECT_EQ(fault_of(pack_to_bytes(made).replace(13, 1, "2")).message, "it has version 2; this library reads 1");
  made.source_hash = "0123456789abcdef";
  EXPECT_THAT(fault_of(pack_to_bytes(made)).message,
              testing::HasSubstr("outdated: made from kernel source 0123456789"));
  made.arch = "gfx1101";
  EXPECT_EQ(fault_of(pack_to_bytes(made)).message, "it is for gfx1101, not gfx1100");
}

TEST_F(Packs, ALaterOneMakesUpForWhatAnEarlierOneLacksOrHasDamaged) {
  std::string first = pack_to_bytes(contents({"one"}));
  first.back() = '?';
  PackedCompiler compiler(arch, {{save(first, "first")}, {save(pack_to_bytes(contents({"one", "two"})), "second")}});
  EXPECT_TRUE(compiler.compile(program("two")).bytes.ends_with("two"));
  Report report;
  compiler.add_to(report);
  EXPECT_THAT(report.notes, testing::IsEmpty());

  EXPECT_TRUE(compiler.compile(program("one")).bytes.ends_with("one"));
  compiler.add_to(report = {});
  EXPECT_THAT(report.notes, testing::ElementsAre(testing::HasSubstr("first: it is damaged")));
  EXPECT_EQ(report.packed_kernels, 2);
  EXPECT_EQ(report.compiled_kernels, 0);
}

}  // namespace
}  // namespace segattn
