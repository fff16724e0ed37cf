#include "mien/c/lines.h"

#include "mien/lines.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

mien_status mien_say(mien_world* world, mien_character who, mien_text remark,
                     const mien_say_options* options, mien_text* id) {
  Call call(world);
  const std::string_view name = call.text(remark);
  const mien_say_options given = call.options(options);
  const SayOptions read{.toward = call.text(given.toward), .language = call.text(given.language)};
  if (call.failed()) return call.fault();
  return give(id, say(world->world, from_c(who), name, read));
}
