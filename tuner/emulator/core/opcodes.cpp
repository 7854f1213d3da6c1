#include "tuner/emulator/core/opcodes.hpp"

#include <utility>

#include "runtime/support/failure.hpp"

namespace segattn::emulator {
namespace {

using Kind = Operand::Kind;

bool is_float(Type type) { return type == Type::f16 || type == Type::f32; }

void select_half(Operand& operand, bool high) {
  if (high && !operand.is_narrow()) {
    fail(ErrorCode::unsupported, "op_sel on an operand that has no halves");
  }
  modify(operand, high);
}

void decode_vector(const Signature& signature, Statement& statement, Instruction& instruction) {
  const Kind kind = signature.result == Type::mask ? Kind::scalar : Kind::vector;
  instruction.result = require(kind, statement.take_result(instruction, signature.result));
  if (signature.has_flag) instruction.flag = require(Kind::scalar, statement.take_result(instruction, Type::mask));
  const std::vector<I32> halves = statement.take_list("op_sel");
  for (std::size_t index = 0; index < signature.source_count; ++index) {
    instruction.sources[index] = statement.take_source(instruction, signature.sources[index]);
    select_half(instruction.sources[index], index < halves.size() && halves[index] != 0);
  }
  if (halves.size() > signature.source_count) select_half(instruction.result, halves.back() != 0);
  if (is_float(signature.result)) instruction.clamp = statement.take_flag("clamp");
}

void decode_packed(const Signature& signature, Statement& statement, Instruction& instruction) {
  instruction.result = require(Kind::vector, statement.take_result(instruction, Type::b32));
  const PackedModifiers modifiers(statement);
  for (std::size_t index = 0; index < signature.source_count; ++index) {
    const Operand source = statement.take_source(instruction, signature.sources[index]);
    for (std::size_t part = 0; part < 2; ++part) {
      modify(instruction.sources[(3 * part) + index] = source, modifiers.selects_high(part, index),
             modifiers.negates(part, index));
    }
  }
  if (is_float(signature.result)) instruction.clamp = statement.take_flag("clamp");
}

void decode_scalar(const Signature& signature, Statement& statement, Instruction& instruction) {
  constexpr Operand kCondition{.kind = Kind::scalar, .index = kScc};
  instruction.result = signature.result == Type::mask
                           ? kCondition
                           : require(Kind::scalar, statement.take_result(instruction, signature.result));
  for (std::size_t index = 0; index < signature.source_count; ++index) {
    const Type type = signature.sources[index];
    instruction.sources[index] = type == Type::mask ? kCondition : statement.take_source(instruction, type);
    if (instruction.sources[index].kind == Kind::vector) fail(ErrorCode::unsupported, "a source is not scalar");
  }
}

}  // namespace

void Opcodes::add(std::string_view name, Execute execute, Unit unit, Decode decode) {
  entries_[std::string(name)] = {.execute = execute, .unit = unit, .decode = std::move(decode)};
}

Opcodes::Decode vector_operands(const Signature& signature) { return std::bind_front(decode_vector, signature); }
Opcodes::Decode packed_operands(const Signature& signature) { return std::bind_front(decode_packed, signature); }
Opcodes::Decode scalar_operands(const Signature& signature) { return std::bind_front(decode_scalar, signature); }

void Opcodes::add_alias(std::string_view name, std::string_view meaning, Rewrite rewrite) {
  Entry entry = entries_.at(std::string(meaning));
  entry.rewrite = rewrite;
  entries_[std::string(name)] = std::move(entry);
}

void Opcodes::decode(Statement& statement, Instruction& instruction) const {
  auto found = entries_.find(statement.opcode + " clamp");
  if (found == entries_.end() || !statement.take_flag("clamp")) found = entries_.find(statement.opcode);
  if (found == entries_.end()) fail(ErrorCode::unsupported, "unknown opcode");
  const Entry& entry = found->second;
  if (entry.rewrite != nullptr && !statement.operands.empty()) entry.rewrite(statement.operands);
  instruction.execute = entry.execute;
  instruction.unit = entry.unit;
  entry.decode(statement, instruction);
}

void result_is_last_source(std::vector<std::string>& operands) { operands.push_back(operands.front()); }

void extend_immediate(std::vector<std::string>& operands) {
  operands.back() = std::to_string(static_cast<I16>(parse_integer(operands.back())));
}

Operand require(Operand::Kind kind, const Operand& operand) {
  if (operand.kind != kind) fail(ErrorCode::unsupported, "an operand is of the wrong kind");
  return operand;
}

}  // namespace segattn::emulator
