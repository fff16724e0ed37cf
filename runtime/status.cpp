#include "mien/status.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace mien {
namespace {

struct Wording {
  std::string_view name;
  std::string_view message;
};

constexpr Wording no_status{"invalid", "This is not a status."};

constexpr Wording wording(Status status) {
  switch (status) {
    case Status::ok:
      return {"ok", "It worked."};
    case Status::file_not_found:
      return {"file_not_found", "There is no such file."};
    case Status::file_failed:
      return {"file_failed", "The file system refused, or the path is not a regular file."};
    case Status::not_a_blob:
      return {"not_a_blob", "This is not a Mien blob; make one with `mien build`."};
    case Status::damaged:
      return {"damaged", "The data is cut short or corrupt."};
    case Status::newer:
      return {"newer", "The data needs a newer version of Mien."};
    case Status::misaligned:
      return {"misaligned", "The memory must be aligned to 8 bytes."};
    case Status::missing_layer:
      return {"missing_layer", "The blob needs a layer that Catalog::open was not given."};
    case Status::bad_limits:
      return {"bad_limits", "A limit in WorldOptions is out of range."};
    case Status::buffer_too_small:
      return {"buffer_too_small", "The buffer is too small."};
    case Status::characters_full:
      return {"characters_full", "No room for a character; raise WorldOptions::characters."};
    case Status::pairs_full:
      return {"pairs_full", "No room for a relationship; raise WorldOptions::pairs."};
    case Status::names_full:
      return {"names_full", "No room for a name; raise WorldOptions::names."};
    case Status::rates_full:
      return {"rates_full", "No room for a replaced rate; raise WorldOptions::rates."};
    case Status::events_full:
      return {"events_full", "The event queue is full; drain it and call again."};
    case Status::too_long:
      return {"too_long", "A text is longer than WorldOptions::name_length or reason_length."};
    case Status::stale_character:
      return {"stale_character", "The character has been removed, or was never spawned."};
    case Status::unknown_character:
      return {"unknown_character", "No character has this name."};
    case Status::unknown_axis:
      return {"unknown_axis", "The catalog, or this character, has no such axis."};
    case Status::unknown_band:
      return {"unknown_band", "The axis has no such band."};
    case Status::unknown_trait:
      return {"unknown_trait", "The catalog has no such trait."};
    case Status::duplicate_id:
      return {"duplicate_id", "A living character has this id already."};
    case Status::bad_text:
      return {"bad_text", "A text is not valid UTF-8, or an id is empty."};
    case Status::bad_target:
      return {"bad_target", "A relationship needs a target, and other axes take none."};
    case Status::not_finite:
      return {"not_finite", "The number, or the result of using it, is NaN or infinite."};
    case Status::bad_value:
      return {"bad_value", "The value is not allowed here, as a negative rate on a mood is not."};
    case Status::bad_range:
      return {"bad_range", "The axis was compiled with an invalid range; fix the catalog."};
    case Status::bad_time:
      return {"bad_time", "The time is negative or too large."};
    case Status::mid_instant:
      return {"mid_instant", "advance stopped inside an instant; drain events and advance again."};
    case Status::kept_full:
      return {"kept_full", "No room for a save's unknown values; raise WorldOptions::kept_bytes."};
    case Status::events_waiting:
      return {"events_waiting", "Drain the events first; they speak of the old catalog."};
    case Status::wrong_snapshot:
      return {"wrong_snapshot", "The snapshot is of another blob, other limits or another build."};
    case Status::no_store:
      return {"no_store", "No store has been installed."};
    case Status::not_stored:
      return {"not_stored", "The store has nothing under this key."};
    case Status::store_failed:
      return {"store_failed", "The store could not be read or written."};
    case Status::copies_full:
      return {"copies_full", "No room to copy a damaged save aside; clear its copies."};
    case Status::malformed:
      return {"malformed", "The reply is empty, cut off or broken, or has more than one action."};
    case Status::unknown_verb:
      return {"unknown_verb", "The character has no such verb."};
    case Status::verb_gated:
      return {"verb_gated", "The verb is not on offer now."};
    case Status::axis_closed:
      return {"axis_closed", "A model may not move this axis; its model_delta is 0."};
    case Status::bad_params:
      return {"bad_params", "A parameter is missing, unknown or not allowed."};
    case Status::unknown_fact:
      return {"unknown_fact", "There is no such fact, or it has the other scope."};
    case Status::wrong_type:
      return {"wrong_type", "The value is not of the declared type."};
    case Status::unknown_event:
      return {"unknown_event", "The catalog has no such event."};
    case Status::unknown_script:
      return {"unknown_script", "There is no such script, or the character can never run it."};
    case Status::unknown_action:
      return {"unknown_action", "The catalog has no such action."};
    case Status::unknown_machine:
      return {"unknown_machine", "The character has no such machine."};
    case Status::unknown_state:
      return {"unknown_state", "The machine has no such state."};
    case Status::unknown_object:
      return {"unknown_object", "There is no such object."};
    case Status::stale_action:
      return {"stale_action", "The action has already ended."};
    case Status::messages_full:
      return {"messages_full", "Too much is waiting to be heard; advance, or raise `messages`."};
    case Status::objects_full:
      return {"objects_full", "No room for another object; raise `objects`."};
    case Status::no_profile:
      return {"no_profile", "The character has no profile."};
    case Status::unknown_emote:
      return {"unknown_emote", "The catalog has no such emote."};
    case Status::unknown_channel:
      return {"unknown_channel", "There is no such channel."};
    case Status::looks_full:
      return {"looks_full", "The character has too many look targets."};
    case Status::intents_full:
      return {"intents_full", "The character has too many intents."};
    case Status::profiles_full:
      return {"profiles_full", "Too many characters have a profile; raise `profiles`."};
    case Status::autosave_full:
      return {"autosave_full", "Too many saves wait; flush, and try again."};
    case Status::saves_lost:
      return {"saves_lost", "A removed character was not saved."};
  }
  return no_status;
}

/// Every name and message in order, each followed by a zero, and those of `no_status` last. In a
/// program, that takes a kilobyte less than the switch would.
template <std::size_t Room>
struct AllWordings {
  std::array<char, Room> text{};
  std::size_t size = 0;
  std::size_t statuses = 0;

  constexpr AllWordings() {
    for (;; ++statuses) {
      const Wording next = wording(static_cast<Status>(statuses));
      for (const std::string_view words : {next.name, next.message}) {
        if (Room > 0) std::copy(words.begin(), words.end(), text.data() + size);
        size += words.size() + 1;
      }
      if (next.name == no_status.name) return;
    }
  }
};

constexpr AllWordings<AllWordings<0>().size> all_wordings;

const char* after(const char* words) {
  while (*words++ != 0) continue;
  return words;
}

}  // namespace

const char* name(Status status) {
  const char* words = all_wordings.text.data();
  const std::size_t place = std::min(static_cast<std::size_t>(status), all_wordings.statuses);
  for (std::size_t skipped = 0; skipped < 2 * place; ++skipped) words = after(words);
  return words;
}

const char* message(Status status) {
  return after(name(status));
}

}  // namespace mien
