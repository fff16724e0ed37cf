// The table of statuses: the name in C++, the name in C, and the message. A status's number is its
// place here, so a new one goes at the end. Then run runtime/c/write_statuses.py, which updates
// <mien/c/status.h>.

MIEN_STATUS(ok, MIEN_OK, "It worked.")

// Files and blobs
MIEN_STATUS(file_not_found, MIEN_FILE_NOT_FOUND, "There is no such file.")
MIEN_STATUS(file_failed, MIEN_FILE_FAILED, "The file system refused, or the path is not a regular file.")
MIEN_STATUS(not_a_blob, MIEN_NOT_A_BLOB, "This is not a Mien blob; make one with `mien build`.")
MIEN_STATUS(damaged, MIEN_DAMAGED, "The data is cut short or corrupt.")
MIEN_STATUS(newer, MIEN_NEWER, "The data needs a newer version of Mien.")
MIEN_STATUS(misaligned, MIEN_MISALIGNED, "The memory must be aligned to 8 bytes.")
MIEN_STATUS(missing_layer, MIEN_MISSING_LAYER, "The blob needs a layer that Catalog::open was not given.")

// Room
MIEN_STATUS(bad_limits, MIEN_BAD_LIMITS, "A limit in WorldOptions is out of range.")
MIEN_STATUS(buffer_too_small, MIEN_BUFFER_TOO_SMALL, "The buffer is too small.")
MIEN_STATUS(characters_full, MIEN_CHARACTERS_FULL, "No room for a character; raise `characters`.")
MIEN_STATUS(pairs_full, MIEN_PAIRS_FULL, "No room for a relationship; raise `pairs`.")
MIEN_STATUS(names_full, MIEN_NAMES_FULL, "No room for a name; raise `names`.")
MIEN_STATUS(rates_full, MIEN_RATES_FULL, "No room for a replaced rate; raise `rates`.")
MIEN_STATUS(events_full, MIEN_EVENTS_FULL, "The event queue is full; drain it and call again.")
MIEN_STATUS(too_long, MIEN_TOO_LONG, "A text is longer than `name_length` or `reason_length`.")

// Names and handles
MIEN_STATUS(stale_character, MIEN_STALE_CHARACTER, "The character has been removed, or was never spawned.")
MIEN_STATUS(unknown_character, MIEN_UNKNOWN_CHARACTER, "No character has this name.")
MIEN_STATUS(unknown_axis, MIEN_UNKNOWN_AXIS, "The catalog, or this character, has no such axis.")
MIEN_STATUS(unknown_band, MIEN_UNKNOWN_BAND, "The axis has no such band.")
MIEN_STATUS(unknown_trait, MIEN_UNKNOWN_TRAIT, "The catalog has no such trait.")
MIEN_STATUS(duplicate_id, MIEN_DUPLICATE_ID, "A living character has this id already.")
MIEN_STATUS(bad_text, MIEN_BAD_TEXT, "A text is not valid UTF-8, or an id is empty.")
MIEN_STATUS(bad_target, MIEN_BAD_TARGET, "A relationship needs a target, and other axes take none.")

// Numbers and time
MIEN_STATUS(not_finite, MIEN_NOT_FINITE, "The number, or the result of using it, is NaN or infinite.")
MIEN_STATUS(bad_value, MIEN_BAD_VALUE, "The value is not allowed here, as a negative rate on a mood is not.")
MIEN_STATUS(bad_range, MIEN_BAD_RANGE, "The axis was compiled with an invalid range; fix the catalog.")
MIEN_STATUS(bad_time, MIEN_BAD_TIME, "The time is negative or too large.")
MIEN_STATUS(mid_instant, MIEN_MID_INSTANT, "advance stopped inside an instant; drain events and advance again.")

// Saves
MIEN_STATUS(kept_full, MIEN_KEPT_FULL, "No room for a save's unknown values; raise `kept_bytes`.")
MIEN_STATUS(events_waiting, MIEN_EVENTS_WAITING, "Drain the events first; they speak of the old catalog.")
MIEN_STATUS(wrong_snapshot, MIEN_WRONG_SNAPSHOT, "The snapshot is of another blob, other limits or another build.")
MIEN_STATUS(no_store, MIEN_NO_STORE, "No store has been installed.")
MIEN_STATUS(not_stored, MIEN_NOT_STORED, "The store has nothing under this key.")
MIEN_STATUS(store_failed, MIEN_STORE_FAILED, "The store could not be read or written.")
MIEN_STATUS(copies_full, MIEN_COPIES_FULL, "No room to copy a damaged save aside; clear its copies.")

// Replies
MIEN_STATUS(malformed, MIEN_MALFORMED, "The reply is empty, cut off or broken, or has more than one action.")
MIEN_STATUS(unknown_verb, MIEN_UNKNOWN_VERB, "The character has no such verb.")
MIEN_STATUS(verb_gated, MIEN_VERB_GATED, "The verb is not on offer now.")
MIEN_STATUS(axis_closed, MIEN_AXIS_CLOSED, "A model may not move this axis; its model_delta is 0.")
MIEN_STATUS(bad_params, MIEN_BAD_PARAMS, "A parameter is missing, unknown or not allowed.")

// Facts
MIEN_STATUS(unknown_fact, MIEN_UNKNOWN_FACT, "There is no such fact, or it has the other scope.")
MIEN_STATUS(wrong_type, MIEN_WRONG_TYPE, "The value is not of the declared type.")

// Behavior
MIEN_STATUS(unknown_event, MIEN_UNKNOWN_EVENT, "The catalog has no such event.")
MIEN_STATUS(unknown_script, MIEN_UNKNOWN_SCRIPT, "There is no such script, or the character can never run it.")
MIEN_STATUS(unknown_action, MIEN_UNKNOWN_ACTION, "The catalog has no such action.")
MIEN_STATUS(unknown_machine, MIEN_UNKNOWN_MACHINE, "The character has no such machine.")
MIEN_STATUS(unknown_state, MIEN_UNKNOWN_STATE, "The machine has no such state.")
MIEN_STATUS(unknown_object, MIEN_UNKNOWN_OBJECT, "There is no such object.")
MIEN_STATUS(stale_action, MIEN_STALE_ACTION, "The action has already ended.")
MIEN_STATUS(messages_full, MIEN_MESSAGES_FULL, "Too much is waiting to be heard; advance, or raise `messages`.")
MIEN_STATUS(objects_full, MIEN_OBJECTS_FULL, "No room for another object; raise `objects`.")

// Presence
MIEN_STATUS(no_profile, MIEN_NO_PROFILE, "The character has no profile.")
MIEN_STATUS(unknown_emote, MIEN_UNKNOWN_EMOTE, "The catalog has no such emote.")
MIEN_STATUS(unknown_channel, MIEN_UNKNOWN_CHANNEL, "There is no such channel.")
MIEN_STATUS(looks_full, MIEN_LOOKS_FULL, "The character has too many look targets.")
MIEN_STATUS(intents_full, MIEN_INTENTS_FULL, "The character has too many intents.")
MIEN_STATUS(profiles_full, MIEN_PROFILES_FULL, "Too many characters have a profile; raise `profiles`.")

// Autosave
MIEN_STATUS(autosave_full, MIEN_AUTOSAVE_FULL, "Too many saves wait; flush, and try again.")
MIEN_STATUS(saves_lost, MIEN_SAVES_LOST, "A removed character was not saved.")

// Thoughts
MIEN_STATUS(unknown_thought, MIEN_UNKNOWN_THOUGHT, "No such thought can be remembered.")
MIEN_STATUS(thoughts_full, MIEN_THOUGHTS_FULL, "Too many thoughts; raise `thoughts`.")

// Lines
MIEN_STATUS(unknown_remark, MIEN_UNKNOWN_REMARK, "The catalog has no such remark.")

// Journals
MIEN_STATUS(journal_full, MIEN_JOURNAL_FULL, "The journal ran out of room, and has stopped.")
MIEN_STATUS(journal_stopped, MIEN_JOURNAL_STOPPED, "The journal records no more.")

// Crowds
MIEN_STATUS(budget_spent, MIEN_BUDGET_SPENT, "The budget is spent; advance again.")
MIEN_STATUS(behavior_full, MIEN_BEHAVIOR_FULL, "Out of room; raise `behavior_bytes`.")
