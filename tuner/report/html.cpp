#include "tuner/report/html.hpp"

#include <fmt/core.h>

namespace segattn::tuner {

Html::Html(std::string_view text) {
  for (const char letter : text) {
    if (std::string_view("<>&\"'").find(letter) != std::string_view::npos) {
      markup_ += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      markup_ += static_cast<unsigned char>(letter) < ' ' && letter != '\n' ? ' ' : letter;
    }
  }
}

Html Html::element(const char* tag, const Html& content, std::initializer_list<Attribute> attributes) {
  std::string start = tag;
  for (const auto& [name, value] : attributes) {
    if (!value.empty()) start += fmt::format(" {}=\"{}\"", name, Html(value).markup_);
  }
  Html html;
  html.markup_ = fmt::format("<{}>{}</{}>", start, content.markup_, tag);
  return html;
}

Html Html::row(const char* tag, std::initializer_list<Html> cells) {
  Html all;
  for (const Html& cell : cells) all += element(tag, cell);
  return element("tr", all) + "\n";
}

Html& Html::operator+=(const Html& other) {
  markup_ += other.markup_;
  return *this;
}

Html listing(const Html& rows) { return Html::element("div", Html::element("table", rows), {{"class", "listing"}}); }

Html folded(const Html& summary, const Html& content) {
  return Html::element("details", Html::element("summary", summary) + content);
}

}  // namespace segattn::tuner
