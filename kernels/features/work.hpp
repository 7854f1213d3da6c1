#pragma once

#include "kernels/arch/basics.hpp"

namespace segattn::kernel {

// One tile of rows against one range of keys. A request's rows are its (query, head of the group) pairs, in that order.
struct Work {
  int request;
  int kv_head;
  int first_token;     // of the request
  int first_position;  // of the request's first query among its keys
  int first_row;
  int rows;
  int key_begin;
  int key_end;
  int slot;         // where the partial result goes; -1 if the keys were not cut
  int counts_sink;  // a sink belongs to the first piece alone
  // The keys that its rows see by their positions. Only under top_keys and invariance may the above name others.
  int first_seen;
  int last_seen;
  // Under invariance: whether this workgroup has taken the segment before it, and whether it takes the next.
  int resumes;
  int pauses;
  int of_group;  // its keys are a shared prefix, and first_token is a place in SharedPrefixes::tokens
};

SEGATTN_DEVICE float head_scale(const ScaleView& view, const Work& work) {
  return view.data[work.kv_head * view.head_stride];
}

struct RowPlace {
  int query;  // within the request
  int head;
};

// Rows past the last stand in for the last, so that they read valid memory. They are never stored.
SEGATTN_DEVICE RowPlace place_row(const AttentionArguments& args, const Work& work, int row) {
  const Quotient place = split(work.first_row + smaller(row, work.rows - 1), args.group);
  return {place.whole, (work.kv_head * args.group.value) + place.rest};
}

SEGATTN_DEVICE int token_of(const AttentionArguments& args, const Work& work, int query) {
  const int token = work.first_token + query;
  return kSharesPrefixes && work.of_group ? args.shared.tokens[token] : token;
}

}  // namespace segattn::kernel
