// The file format's half of gguf.hpp.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <istream>

#include "runtime/support/failure.hpp"
#include "tuner/workload/models/gguf.hpp"

namespace segattn::tuner {
namespace {

static_assert(std::endian::native == std::endian::little);

enum class Type : std::uint32_t { u8, i8, u16, i16, u32, i32, f32, boolean, string, list, u64, i64, f64 };

// For a string, those of its length.
constexpr auto kLeastBytes = std::to_array<std::uint64_t>({1, 1, 2, 2, 4, 4, 4, 1, 8, 12, 8, 8, 8});

class Reader {
 public:
  explicit Reader(std::istream& file) : file_(&file) {}

  GgufHeader header() {
    if (bytes(kGgufMagic.size()) != kGgufMagic) {
      fail(ErrorCode::invalid_argument, "it does not begin with \"GGUF\", so it is no GGUF file");
    }
    const auto version = take<std::uint32_t>();
    if (version != 0 && (version & 0xFFFFU) == 0) refuse("the file is big-endian, which is not supported");
    if (version != 2 && version != 3) refuse(fmt::format("GGUF version {} is not supported, only 2 and 3", version));
    take<std::uint64_t>();  // the number of tensors
    const auto keys = take<std::uint64_t>();
    if (keys > kMaxGgufKeys) refuse(fmt::format("{} keys are over the limit of {}", keys, kMaxGgufKeys));
    GgufHeader header;
    while (header.size() < keys) {
      const auto length = take<std::uint64_t>();
      if (length > kMaxGgufText) refuse(fmt::format("a key of {} bytes is over the limit of {}", length, kMaxGgufText));
      const auto [entry, is_new] = header.try_emplace(bytes(length));
      if (!is_new) refuse(fmt::format("the key {:?} appears twice", entry->first));
      entry->second = value();
    }
    return header;
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    fail(ErrorCode::invalid_argument, "byte {}: {}", position_, cause);
  }

  void expect_room(std::uint64_t count, std::uint64_t each) const {
    if (count <= (kMaxGgufHeaderBytes - position_) / each) return;
    refuse(fmt::format("the header would be over the limit of {} MiB", kMaxGgufHeaderBytes >> 20U));
  }

  // Skips the bytes if `to` is null.
  void read(char* to, std::uint64_t count) {
    expect_room(count, 1);
    const auto wanted = static_cast<std::streamsize>(count);
    const std::streamsize got = (to != nullptr ? file_->read(to, wanted) : file_->ignore(wanted)).gcount();
    position_ += static_cast<std::uint64_t>(got);
    if (got != wanted) refuse("the file ends within its header");
  }

  std::string bytes(std::uint64_t count) {
    std::string text(count, '\0');
    read(text.data(), count);
    return text;
  }

  template <class T>
  T take() {
    std::array<char, sizeof(T)> raw{};
    read(raw.data(), raw.size());
    return std::bit_cast<T>(raw);
  }

  Type type() {
    const auto code = take<std::uint32_t>();
    if (code >= kLeastBytes.size()) refuse(fmt::format("{} is no type of value", code));
    return static_cast<Type>(code);
  }

  double number(Type of) {
    const std::uint64_t size = kLeastBytes.at(static_cast<std::size_t>(of));
    if (of == Type::f32) return take<float>();
    if (of == Type::f64) return take<double>();
    std::array<char, sizeof(std::uint64_t)> raw{};
    read(raw.data(), size);
    const auto bits = std::bit_cast<std::uint64_t>(raw);
    if (of != Type::i8 && of != Type::i16 && of != Type::i32 && of != Type::i64) return static_cast<double>(bits);
    const std::uint64_t unused = 64 - (8 * size);
    return static_cast<double>(static_cast<std::int64_t>(bits << unused) >> unused);
  }

  GgufValue list() {
    const Type of = type();
    if (of == Type::list) refuse("a list within a list, which llama.cpp does not read either");
    const auto count = take<std::uint64_t>();
    const std::uint64_t each = kLeastBytes.at(static_cast<std::size_t>(of));
    expect_room(count, each);
    GgufValue value{.is_list = true};
    if (of == Type::string) {
      for (std::uint64_t at = 0; at < count; ++at) read(nullptr, take<std::uint64_t>());
    } else if (count > kMaxModelLayers) {
      read(nullptr, count * each);
    } else {
      while (value.numbers.size() < count) value.numbers.push_back(number(of));
    }
    return value;
  }

  GgufValue value() {
    const Type of = type();
    if (of == Type::list) return list();
    if (of != Type::string) return {.numbers = {number(of)}};
    const auto length = take<std::uint64_t>();
    GgufValue value{.text = bytes(std::min(length, kMaxGgufText))};
    read(nullptr, length - value.text.size());
    return value;
  }

  std::istream* file_;
  std::uint64_t position_ = 0;
};

}  // namespace

GgufHeader read_gguf_header(std::istream& file) { return Reader(file).header(); }

}  // namespace segattn::tuner
