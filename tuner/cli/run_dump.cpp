#include "tuner/cli/run_dump.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "runtime/compile/toolchain.hpp"
#include "tuner/emulator/disassembler.hpp"
#include "tuner/emulator/image.hpp"
#include "tuner/measure/compile/precompiled.hpp"
#include "tuner/measure/forwarding_device.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;

std::string amd_assembly(const CodeObject& code, const Arch& arch) {
  const emulator::Image image = emulator::load_image(code.bytes, arch.name, kEntryPoint);
  std::string text;
  for (const emulator::Extent& function : image.functions) {
    const std::string_view bytes = std::string_view(image.bytes).substr(function.address, function.size);
    for (const emulator::Line& line : emulator::disassemble(arch.name, bytes, function.address)) {
      text += fmt::format("{:<80} // {:#x}\n", line.text, line.address);
    }
  }
  return text;
}

class DumpingDevice final : public ForwardingDevice {
 public:
  DumpingDevice(Device& device, fs::path folder) : ForwardingDevice(device), folder_(std::move(folder)) {
    write_launches();
  }

  void dump_code(const std::string& name, const Program& program, Compiler& compiler) {
    const Arch& arch = require_arch(info().arch);
    const CodeObject code = compiler.compile(program);
    const bool amd = arch.vendor == Vendor::amd;
    const std::string file = name + (amd ? ".hsaco" : ".cubin");
    write_atomically(folder_ / file, code.bytes);
    file_of_code_[code.bytes] = file;
    write_atomically(folder_ / (name + (amd ? ".s" : ".ptx")),
                     amd ? amd_assembly(code, arch) : compile_to_ptx(program));
  }

  std::unique_ptr<Kernel> load(const CodeObject& code, std::uint32_t dynamic_shared_bytes) override {
    std::unique_ptr<Kernel> kernel = ForwardingDevice::load(code, dynamic_shared_bytes);
    const Resources& resources = code.resources;
    kernels_[kernel.get()] = {{"version", 1},
                              {"code", file_of_code_[code.bytes]},
                              {"vector_registers", resources.vector_registers},
                              {"scalar_registers", resources.scalar_registers},
                              {"spilled_registers", resources.spilled_registers},
                              {"scratch_bytes", resources.scratch_bytes},
                              {"shared_bytes", resources.shared_bytes}};
    return kernel;
  }

  void launch(const Kernel& kernel, const KernelCall& call, Stream stream) override {
    std::string argument;
    for (const std::byte byte : call.argument) argument += fmt::format("{:02x}", std::to_integer<int>(byte));
    Json line = kernels_.at(&kernel);
    line.update({{"dynamic_shared_bytes", call.dynamic_shared_bytes},
                 {"workgroups", call.workgroups},
                 {"threads", call.threads},
                 {"dependent", call.dependent},
                 {"argument", argument}});
    launches_ += to_line(line) + '\n';
    write_launches();
    ForwardingDevice::launch(kernel, call, stream);
  }

 private:
  void write_launches() const { write_atomically(folder_ / "launches.jsonl", launches_); }

  fs::path folder_;
  std::map<std::string, std::string> file_of_code_;
  std::map<const Kernel*, Json> kernels_;
  std::string launches_;
};

}  // namespace

std::unique_ptr<Device> dump_launches(Device& device, Compiler& compiler, const Layer& layer, const Config& config,
                                      const fs::path& folder) {
  const Arch& arch = require_arch(device.info().arch);
  auto dumping = std::make_unique<DumpingDevice>(device, folder);
  for (const Variant& variant : variants_of(arch, layer, config)) {
    dumping->dump_code(variant_name(variant), attention_program(variant), compiler);
  }
  dumping->dump_code("merge", merge_program(arch, layer), compiler);
  return dumping;
}

}  // namespace segattn::tuner
