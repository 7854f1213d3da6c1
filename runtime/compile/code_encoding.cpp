#include "runtime/compile/code_encoding.hpp"

#include <fmt/core.h>

#include <sstream>

namespace segattn {

std::string encode_code(const CodeObject& code) {
  const Resources& used = code.resources;
  return fmt::format("{} {} {} {} {} {}\n{}{}", used.vector_registers, used.scalar_registers, used.spilled_registers,
                     used.scratch_bytes, used.shared_bytes, code.log.size(), code.log, code.bytes);
}

std::optional<CodeObject> decode_code(std::string_view entry) {
  const std::size_t body = entry.find('\n') + 1;
  std::istringstream numbers{std::string(entry.substr(0, body))};
  Resources used;
  std::size_t log_size = 0;
  numbers >> used.vector_registers >> used.scalar_registers >> used.spilled_registers >> used.scratch_bytes >>
      used.shared_bytes >> log_size;
  if (!numbers || log_size > entry.size() - body) return std::nullopt;
  return CodeObject{.bytes = std::string(entry.substr(body + log_size)),
                    .resources = used,
                    .log = std::string(entry.substr(body, log_size))};
}

}  // namespace segattn
