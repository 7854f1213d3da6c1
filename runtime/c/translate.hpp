#pragma once

#include "segattn/attention.hpp"
#include "segattn/segattn.h"

// Between the types of the C interface and those of C++. Only what C++ cannot express is refused here.
namespace segattn::c {

Layer from_c(const segattn_layer& layer);
Shape from_c(const segattn_shape& shape);
PrepareOptions from_c(const segattn_options& options);
Batch from_c(const segattn_batch& batch);
Merge from_c(const segattn_merge_args& merge);

segattn_status to_c(ErrorCode code);
segattn_choice to_c(const Choice& choice, const Report& report);

}  // namespace segattn::c
