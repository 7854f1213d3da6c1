#pragma once

#include "kernels/arch/basics.hpp"

// What a GPU family must define, beside SEGATTN_KERNEL, SEGATTN_ADDRESSABLE, SEGATTN_SHARED and what its products ask
// for. The program includes the family before it.
namespace segattn::kernel {

template <class A, class B>
constexpr bool kSame = false;
template <class A>
constexpr bool kSame<A, A> = true;
template <class A, class B>
concept Is = kSame<A, B>;

// Which elements of a 16 x 16 block a lane holds. fragment_maps.hpp explains the terms.
template <class M>
concept FragmentMap = M::kSlots > 0 && M::kRun > 0 && M::kQueryRun > 0 && requires(int lane, int index) {
  { M::row(lane, index) } -> Is<int>;
  { M::slot(index) } -> Is<int>;
  { M::key(lane, index) } -> Is<int>;
  { M::run_element(index, index) } -> Is<int>;
  { M::run_column(lane, index) } -> Is<int>;
  { M::query_dim(lane, index, index) } -> Is<int>;
};

template <class Int = int, class Real = float>
concept HasWaveOperations = requires(Int value, Int lane, Real real) {
  { wave_uniform(value) } -> Is<int>;           // of a value that all lanes share, so that the compiler knows it
  { broadcast(value, lane) } -> Is<int>;        // from one lane to all
  { from_lane(value, lane) } -> Is<int>;        // each lane names another
  { from_other_lane(value, lane) } -> Is<int>;  // whose number differs in these bits
  { running_total(value) } -> Is<int>;          // of the lanes up to this one
  { wave_total(value) } -> Is<int>;
  { lowest_lane(ballot(value > 0)) + count_lanes(ballot(value > 0)) } -> Is<int>;
  { row_maximum(real) } -> Is<float>;  // over the lanes that share a row
  { row_total(real) } -> Is<float>;
  reconverge();
  workgroup_barrier();
  scheduling_fence();       // a hint, which may do nothing
  await_previous_kernel();  // both do nothing where launches cannot overlap
  release_next_kernel();
};

// For a compiler that must be told what to keep in which registers. Each may just hand back its argument.
template <class Word = u32>
concept HasRegisterHints = requires(Word word, const AttentionArguments& args, const int* address) {
  kHasScalarUnit;
  { untraced(word) + untraced_scalar(word) } -> Is<u32>;
  { untraced_global(args.k.data + word) } -> Is<const char*>;  // which all lanes share
  { read_again(args) } -> Is<const AttentionArguments&>;
  { read_unchanging(address + word) } -> Is<int>;
  await_word(word);
};

template <class Real = float, class Word = u32>
concept HasArithmetic = requires(Real real, Word word, const char* address) {
  { greater(real, real) } -> Is<float>;
  { multiply_add(real, real, real) } -> Is<float>;  // with one rounding
  { power_of_two(real) } -> Is<float>;
  { log_two(real) } -> Is<float>;
  { reciprocal(real) } -> Is<float>;
  { scaled_tanh(real * kTanhFactor) } -> Is<float>;
  { pack<Element::bf16>(real, real) } -> Is<u32>;
  { unpack_fp16(word) } -> Is<Pair>;
  { widen_pair<Element::fp8_e4m3>(word, 0, word, 1) } -> Is<u32>;  // exactly, and NaN stays NaN
  { add_halves(word, word) } -> Is<u32>;                           // these four keep subnormals
  { multiply_halves(word, word) } -> Is<u32>;
  { multiply_add_halves(word, word, word) } -> Is<u32>;
  { greater_magnitudes(word, word) } -> Is<u32>;
  { pick_bytes(word, word, 0, 1, 2, 3) } -> Is<u32>;
  { mask_and_flip(word, word, word) } -> Is<u32>;
  { read_unaligned<1>(address + word) } -> Is<Pack<u32, 1>>;
};

static_assert(FragmentMap<Map>);
static_assert(HasWaveOperations<>);
static_assert(HasRegisterHints<>);
static_assert(HasArithmetic<>);

}  // namespace segattn::kernel
