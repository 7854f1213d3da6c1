#include "tuner/report/style.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <span>

namespace segattn::tuner {
namespace {

struct Shade {
  int from_percent = 0;
  const char* label = "";
  const char* light = "";      // its fill and ink on a light page
  const char* dark = nullptr;  // where they differ on a dark one
};

// Orange against blue, and viridis: neither needs red told from green, and lightness alone orders each side.
constexpr std::array<Shade, 8> kGainShades{{{0, "<0.95", "#e08a2e; color: #000"},
                                            {95, "0.95", "#fbd5a0; color: #000", "#7a4a14; color: #fff"},
                                            {99, "0.99", "var(--even)"},
                                            {102, "1.02", "#d3e5f5; color: #000", "#213f5f; color: #fff"},
                                            {105, "1.05", "#a3c9e8; color: #000", "#27578a; color: #fff"},
                                            {110, "1.10", "#68a6d6; color: #000", "#3173b5; color: #fff"},
                                            {125, "1.25", "#2a6fb0; color: #fff", "#74b0e4; color: #000"},
                                            {150, "≥1.50", "#123f7c; color: #fff", "#c5e1fa; color: #000"}}};

constexpr std::array<Shade, 7> kShareShades{{{0, "<10%", "#440154; color: #fff"},
                                             {10, "10%", "#443983; color: #fff"},
                                             {25, "25%", "#31688e; color: #fff"},
                                             {40, "40%", "#21918c; color: #000"},
                                             {55, "55%", "#35b779; color: #000"},
                                             {70, "70%", "#90d743; color: #000"},
                                             {85, "≥85%", "#fde725; color: #000"}}};

constexpr const char* kPageStyle = R"css(
:root { color-scheme: light dark; --paper: #fff; --ink: #1b1f24; --faint: #59636e; --line: #d5dae0; --even: #eff0f1;
  --link: #0b5cad }
@media (prefers-color-scheme: dark) {
  :root { --paper: #14171b; --ink: #e3e7eb; --faint: #9ca6b1; --line: #3a414a; --even: #2b3037; --link: #7db8f5 }
}
body { background: var(--paper); color: var(--ink); font: 14px/1.45 system-ui, sans-serif; max-width: 1500px;
  margin: 0 auto; padding: 8px 20px 40px }
h2 { border-bottom: 2px solid var(--line); margin-top: 2em }
h3 { margin: 2em 0 .5em }
p, dl { max-width: 62em }
dt { font-weight: 600; margin-top: .7em }
dd { margin: 0 }
a { color: var(--link) }
summary { cursor: pointer; margin: .5em 0; overflow-wrap: anywhere }
table { font-variant-numeric: tabular-nums }
.listing { overflow-x: auto; margin: .7em 0 }
.listing table { border-collapse: collapse; font-size: 13px }
.listing th, .listing td { border-bottom: 1px solid var(--line); padding: 2px 14px 2px 0; text-align: left;
  vertical-align: top; white-space: nowrap }
pre { margin: 0; min-width: 20em; max-height: 12em; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere }
.maps { display: flex; flex-wrap: wrap; gap: 12px 20px; align-items: start }
figure { margin: 0; max-width: 100%; overflow-x: auto }
figcaption { font-weight: 600 }
.map { border-collapse: collapse; font-size: 11px; white-space: nowrap }
.map th { color: var(--faint); font-weight: 400; padding: 1px 3px; vertical-align: top }
.map th[scope=row] { text-align: right }
.map td { padding: 0 1px 1px 0; text-align: center; vertical-align: top }
.map td div { min-width: 26px; padding: 1px }
.map td div + div { margin-top: 1px }
.map small { display: block; font-size: 9px }
.map .first > * { border-top: 1px solid var(--line) }
.legend { display: flex; gap: 1px; font-size: 11px; font-weight: 400; height: 18px; margin: 3px 0 }
.legend span { padding: 1px 4px }
.plain { background: var(--even) }
.estimated { font-style: italic }
)css";

std::span<const Shade> shades_of(Scale scale) {
  return scale == Scale::gain ? std::span<const Shade>(kGainShades) : kShareShades;
}

}  // namespace

std::string shade_class(Scale scale, double value) {
  const std::span<const Shade> shades = shades_of(scale);
  std::size_t index = 0;
  // Rounded as the number beside it is.
  while (index + 1 < shades.size() && std::round(value * 100) >= shades[index + 1].from_percent) ++index;
  return fmt::format("{}{}", static_cast<char>(scale), index);
}

std::string style_sheet() {
  std::string rules = kPageStyle;
  for (const Scale scale : {Scale::gain, Scale::share}) {
    for (const Shade& shade : shades_of(scale)) {
      const auto rule = [&](const char* colours) {
        return fmt::format(".{} {{ background: {} }}", shade_class(scale, shade.from_percent / 100.0), colours);
      };
      rules += rule(shade.light) + "\n";
      if (shade.dark) rules += fmt::format("@media (prefers-color-scheme: dark) {{ {} }}\n", rule(shade.dark));
    }
  }
  return rules;
}

Html shade_legend(Scale scale) {
  Html swatches;
  for (const Shade& shade : shades_of(scale)) {
    swatches += Html::element("span", shade.label, {{"class", shade_class(scale, shade.from_percent / 100.0)}});
  }
  return Html::element("div", swatches, {{"class", "legend"}});
}

}  // namespace segattn::tuner
