#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace segattn::tuner {

inline constexpr std::size_t kMaxSafetensorsBytes = std::size_t{16} << 30;

struct Tensor {
  std::string dtype;  // as the format names it: "BF16", "I32"
  std::vector<int> shape;
  std::vector<std::byte> bytes;

  bool operator==(const Tensor&) const = default;
};

struct Safetensors {
  std::map<std::string, Tensor, std::less<>> tensors;
  std::map<std::string, std::string, std::less<>> metadata;

  bool operator==(const Safetensors&) const = default;
};

// Each tensor's bytes match its dtype and shape.
Safetensors parse_safetensors(std::string_view bytes);
Safetensors read_safetensors(const std::filesystem::path& path);

std::string serialize(const Safetensors& file);

}  // namespace segattn::tuner
