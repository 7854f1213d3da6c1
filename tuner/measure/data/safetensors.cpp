#include "tuner/measure/data/safetensors.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <nlohmann/json.hpp>

#include "runtime/support/arithmetic.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

constexpr const char* kMetadata = "__metadata__";
constexpr std::size_t kLengthBytes = sizeof(std::uint64_t);
constexpr std::size_t kMaxHeaderBytes = std::size_t{1} << 20;

constexpr auto kDtypes =
    std::to_array<std::string_view>({"BOOL", "U8", "I8", "F8_E4M3", "F8_E4M3FNUZ", "F8_E5M2", "I16", "U16", "F16",
                                     "BF16", "I32", "U32", "F32", "I64", "U64", "F64"});
constexpr std::array<int, kDtypes.size()> kDtypeBytes{1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 8, 8, 8};

int dtype_bytes(std::string_view dtype) { return kDtypeBytes[index_of_name(dtype, "dtype", kDtypes)]; }

// `unclaimed` counts down the data, so that a header cannot have the same bytes copied many times.
Tensor parse_tensor(const Json& entry, std::span<const std::byte> data, std::size_t& unclaimed) {
  expect_object(entry, "a tensor's entry", {"dtype", "shape", "data_offsets"});
  Tensor tensor{.dtype = as_string(require_member(entry, "dtype"), "dtype")};
  const Json& shape = require_member(entry, "shape");
  const Json& offsets = require_member(entry, "data_offsets");
  if (!shape.is_array() || !offsets.is_array() || offsets.size() != 2) {
    fail(ErrorCode::invalid_argument, "its shape must be a list, and its data_offsets a list of two");
  }
  double needed = dtype_bytes(tensor.dtype);  // exact as far as any file goes, and it cannot wrap around
  for (const Json& extent : shape) needed *= tensor.shape.emplace_back(as_int(extent, "shape"));
  const auto begin = static_cast<std::size_t>(as_int64(offsets[0], "data_offsets", 0, kMaxSafetensorsBytes));
  const auto end = static_cast<std::size_t>(as_int64(offsets[1], "data_offsets", 0, kMaxSafetensorsBytes));
  if (begin > end || end > data.size()) {
    fail(ErrorCode::invalid_argument, "its bytes {} to {} lie outside the {} bytes of data; is the file cut short?",
         begin, end, data.size());
  }
  const std::span bytes = data.subspan(begin, end - begin);
  if (needed != static_cast<double>(bytes.size())) {
    fail(ErrorCode::invalid_argument, "{} {} takes {} bytes, and it has {}", tensor.dtype, excerpt(shape), needed,
         bytes.size());
  }
  if (bytes.size() > unclaimed) fail(ErrorCode::invalid_argument, "it overlaps another tensor");
  unclaimed -= bytes.size();
  tensor.bytes.assign(bytes.begin(), bytes.end());
  return tensor;
}

}  // namespace

Safetensors parse_safetensors(std::string_view bytes) {
  std::uint64_t header_bytes = 0;
  if (bytes.size() > kLengthBytes) std::memcpy(&header_bytes, bytes.data(), kLengthBytes);
  if (header_bytes == 0 || header_bytes > bytes.size() - kLengthBytes) {
    fail(ErrorCode::invalid_argument,
         "not a safetensors file: it does not begin with the length of a header within it");
  }
  if (header_bytes > kMaxHeaderBytes) {
    fail(ErrorCode::invalid_argument, "the header is larger than the limit of {} bytes", kMaxHeaderBytes);
  }
  const Json header = parse_json(bytes.substr(kLengthBytes, header_bytes), "header");
  if (!header.is_object()) fail(ErrorCode::invalid_argument, "the header is no JSON object");
  const std::span data = std::as_bytes(std::span(bytes)).subspan(kLengthBytes + header_bytes);

  Safetensors file;
  std::size_t unclaimed = data.size();
  for (auto entry = header.begin(); entry != header.end(); ++entry) {
    if (entry.key() != kMetadata) {
      file.tensors[entry.key()] =
          at_place("tensor " + excerpt(Json(entry.key())), [&] { return parse_tensor(*entry, data, unclaimed); });
    } else if (entry->is_object()) {
      for (const auto& item : entry->items()) file.metadata[item.key()] = as_string(item.value(), item.key());
    } else if (!entry->is_null()) {
      fail(ErrorCode::invalid_argument, "the metadata is no JSON object");
    }
  }
  return file;
}

Safetensors read_safetensors(const std::filesystem::path& path) {
  const std::string bytes = read_bytes(path, kMaxSafetensorsBytes);
  return at_place(path.string(), [&] { return parse_safetensors(bytes); });
}

std::string serialize(const Safetensors& file) {
  // The widest elements first, so that each tensor is aligned without the gaps that the format forbids.
  std::vector<const std::pair<const std::string, Tensor>*> order;
  order.reserve(file.tensors.size());
  for (const auto& named : file.tensors) order.push_back(&named);
  std::ranges::sort(order, {}, [](const auto* named) {
    return std::pair(-dtype_bytes(named->second.dtype), std::string_view(named->first));
  });

  Json header = Json::object();
  for (const auto& [key, value] : file.metadata) header[kMetadata][key] = value;
  std::string data;
  for (const auto* named : order) {
    const Tensor& tensor = named->second;
    const std::size_t begin = data.size();
    data.resize(begin + tensor.bytes.size());
    std::ranges::copy(tensor.bytes, std::as_writable_bytes(std::span(data)).subspan(begin).begin());
    header[named->first] = {{"dtype", tensor.dtype}, {"shape", tensor.shape}, {"data_offsets", {begin, data.size()}}};
  }
  std::string text = to_line(header);
  const std::uint64_t header_bytes = round_up(text.size(), kLengthBytes);
  text.resize(header_bytes, ' ');
  std::string length(kLengthBytes, '\0');
  std::memcpy(length.data(), &header_bytes, kLengthBytes);
  return length + text + data;
}

}  // namespace segattn::tuner
