# For tests that build the runtime again. Reading these headers is otherwise most of that work.
target_precompile_headers(mien_runtime PRIVATE
  <algorithm> <array> <bit> <charconv> <chrono> <cmath> <optional> <span> <flatbuffers/flatbuffers.h>)
