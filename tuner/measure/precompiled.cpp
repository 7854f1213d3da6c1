#include "tuner/measure/precompiled.hpp"

#include "tuner/measure/side_by_side.hpp"

namespace segattn::tuner {
namespace {

std::string key_of(const Program& program) { return program.target + '\n' + program.text; }

}  // namespace

std::vector<Variant> variants_of(const Arch& arch, const Layer& layer, const Config& config) {
  std::vector variants{make_variant(arch, layer, config.main.knobs)};
  if (config.short_queries) variants.push_back(make_variant(arch, layer, config.short_queries->knobs));
  return variants;
}

void Precompiled::want(const Arch& arch, const Layer& layer, const Config& config) {
  if (config_problem(arch, layer, config)) return;
  const auto add = [&](const Program& program) {
    const auto [entry, is_new] = entries_.try_emplace(key_of(program), Entry{.program = program});
    if (is_new) wanted_.push_back(&entry->second);
  };
  for (const Variant& variant : variants_of(arch, layer, config)) add(attention_program(variant));
  add(merge_program(arch, layer));
}

void Precompiled::compile_wanted() {
  std::vector<Program> programs;
  programs.reserve(wanted_.size());
  for (const Entry* entry : wanted_) programs.push_back(entry->program);
  compile_side_by_side(*compiler_, programs,
                       [&](std::size_t index, Result<CodeObject> code) { wanted_[index]->outcome = std::move(code); });
  wanted_.clear();
}

CodeObject Precompiled::compile(const Program& program) {
  if (const auto found = entries_.find(key_of(program)); found != entries_.end()) {
    if (const auto& outcome = found->second.outcome) return value_or_throw(*outcome);
  }
  return compiler_->compile(program);
}

}  // namespace segattn::tuner
