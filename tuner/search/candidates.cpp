#include "tuner/search/candidates.hpp"
