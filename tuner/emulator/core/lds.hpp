#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <vector>

#include "tuner/emulator/core/instruction.hpp"

namespace segattn::emulator {

// A workgroup's LDS, which remembers who touched each byte since the last barrier. Waves run one after the other
// between barriers, so it is enough to remember the first reader.
class Lds {
 public:
  void reset(std::size_t bytes);
  void pass_barrier();

  template <int Bytes>
  const U8* read(U32 address, U8 wave) {
    check_range(address, Bytes);
    if (touched_by_other<Bytes>(&writer_[address], wave)) report_race(address, Bytes, wave, "reads");
    std::array<U8, Bytes> readers;
    std::memcpy(readers.data(), &reader_[address], Bytes);
    for (U8& reader : readers) reader = reader == kNobody ? wave : reader;
    std::memcpy(&reader_[address], readers.data(), Bytes);
    return &bytes_[address];
  }

  template <int Bytes>
  U8* write(U32 address, U8 wave) {
    check_range(address, Bytes);
    if (touched_by_other<Bytes>(&writer_[address], wave) || touched_by_other<Bytes>(&reader_[address], wave)) {
      report_race(address, Bytes, wave, "writes");
    }
    std::memset(&writer_[address], wave, Bytes);
    return &bytes_[address];
  }

 private:
  static constexpr U8 kNobody = 0xff;

  // The current wave is the highest that has run since the barrier, so any other mark is lower.
  template <int Bytes>
  static bool touched_by_other(const U8* marks, U8 wave) {
    std::array<U8, Bytes> lower;
    for (int byte = 0; byte < Bytes; ++byte) lower[byte] = marks[byte] < wave ? 0xff : 0;
    std::array<U64, 2> words{};
    std::memcpy(words.data(), lower.data(), Bytes);
    return (words[0] | words[1]) != 0;
  }

  void check_range(U32 address, int bytes) const {
    if (U64{address} + bytes > bytes_.size()) report_range(address, bytes);
  }
  [[noreturn]] void report_range(U32 address, int bytes) const;
  [[noreturn]] void report_race(U32 address, int bytes, U8 wave, const char* verb) const;

  std::vector<U8> bytes_;
  std::vector<U8> reader_;
  std::vector<U8> writer_;
};

}  // namespace segattn::emulator
