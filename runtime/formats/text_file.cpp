#include "runtime/formats/text_file.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <system_error>

#include "runtime/support/c_file.hpp"

namespace segattn {
namespace {

namespace fs = std::filesystem;

std::string from_utf16(std::string bytes) {
  iconv_t decoder = iconv_open("UTF-8", "UTF-16");  // which takes the byte order from the mark
  if (reinterpret_cast<std::intptr_t>(decoder) == -1) {
    fail(ErrorCode::invalid_argument, "this system cannot decode UTF-16; save the file as UTF-8");
  }
  std::string text(bytes.size() / 2 * 3, '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(decoder, &from, &unread, &to, &room);
  iconv_close(decoder);
  if (unread > 0) {
    fail(ErrorCode::invalid_argument,
         "the UTF-16 text ends within a character or has half a surrogate pair, at byte {}", bytes.size() - unread);
  }
  text.resize(text.size() - room);
  return text;
}

std::string to_utf8(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return from_utf16(std::move(bytes));
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

void unify_line_ends(std::string& text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
}

// Text that was copied from a page or a chat may still be in its Markdown fence. Its lines keep their numbers.
void drop_code_fence(std::string& text) {
  constexpr std::string_view kSpaces = " \t\n";
  const std::size_t first = text.find_first_not_of(kSpaces);
  if (first == std::string::npos || text.compare(first, 3, "```") != 0) return;
  const std::size_t last_line = text.rfind('\n', text.find_last_not_of(kSpaces));
  if (last_line == std::string::npos || last_line < first) return;
  if (text.find_first_not_of("` \t\n", last_line) == std::string::npos) text.erase(last_line);
  text.erase(first, text.find('\n', first) - first);
}

}  // namespace

std::string read_bytes(const fs::path& path, std::size_t max_bytes) {
  const auto refuse_over = [&](std::uintmax_t size) {
    if (size <= max_bytes) return;
    fail(ErrorCode::invalid_argument, "{}: the file is larger than the limit of {} bytes", path.string(), max_bytes);
  };
  const CFile file(std::fopen(path.c_str(), "rbe"));
  if (!file) fail(ErrorCode::invalid_argument, "{}: cannot open it: {}", path.string(), errno_code().message());
  std::string bytes;
  std::error_code no_size;  // as of a pipe
  if (const auto size = fs::file_size(path, no_size); !no_size) {
    refuse_over(size);
    bytes.reserve(size);
  }
  std::array<char, 1U << 16U> chunk{};
  while (std::feof(file.get()) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (std::ferror(file.get()) != 0) {
      fail(ErrorCode::invalid_argument, "{}: cannot read it: {}", path.string(), errno_code().message());
    }
    refuse_over(bytes.size());
  }
  return bytes;
}

std::string read_text(const fs::path& path, std::size_t max_bytes) {
  std::string text = read_bytes(path, max_bytes);
  text = at_place(path.string(), [&] { return to_utf8(std::move(text)); });
  unify_line_ends(text);
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    fail(ErrorCode::invalid_argument, "{}:{}: a zero byte, so this is no text file; save it as UTF-8", path.string(),
         1 + std::ranges::count(std::string_view(text).substr(0, zero), '\n'));
  }
  drop_code_fence(text);
  return text;
}

}  // namespace segattn
