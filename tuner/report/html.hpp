#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace segattn::tuner {

// Markup. All strings that enter it are escaped, so that no name from a file can become any.
class Html {
 public:
  Html() = default;
  Html(std::string_view text);                                     // NOLINT(google-explicit-constructor)
  Html(const std::string& text) : Html(std::string_view(text)) {}  // NOLINT(google-explicit-constructor)
  Html(const char* text) : Html(std::string_view(text)) {}         // NOLINT(google-explicit-constructor)

  struct Attribute {
    const char* name;
    std::string_view value;  // the attribute is left out if this is empty
  };

  static Html element(const char* tag, const Html& content, std::initializer_list<Attribute> attributes = {});

  // A table's row with a `tag` for each of `cells`.
  static Html row(const char* tag, std::initializer_list<Html> cells);

  Html& operator+=(const Html& other);
  friend Html operator+(Html first, const Html& second) {
    first += second;
    return first;
  }

  [[nodiscard]] const std::string& markup() const { return markup_; }

 private:
  std::string markup_;
};

// A table of text, which scrolls sideways where the page is narrow.
Html listing(const Html& rows);

// Shows `content` on a click.
Html folded(const Html& summary, const Html& content);

}  // namespace segattn::tuner
