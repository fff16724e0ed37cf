#include "mien/inspect.hpp"

// With a switch for each, a value that has no name is a compiler's warning.

#define MIEN_NAME(value) \
  case Enum::value:      \
    return #value

namespace mien {

const char* name(Answer value) {
  using Enum = Answer;
  switch (value) {
    MIEN_NAME(no);
    MIEN_NAME(yes);
    MIEN_NAME(unknown);
  }
  return "invalid";
}

const char* name(AxisKind value) {
  using Enum = AxisKind;
  switch (value) {
    MIEN_NAME(mood);
    MIEN_NAME(need);
    MIEN_NAME(relationship);
    MIEN_NAME(trait);
  }
  return "invalid";
}

const char* name(DataType value) {
  using Enum = DataType;
  switch (value) {
    MIEN_NAME(boolean);
    MIEN_NAME(number);
    MIEN_NAME(integer);
    MIEN_NAME(target);
    MIEN_NAME(point);
    MIEN_NAME(text);
    MIEN_NAME(choice);
  }
  return "invalid";
}

const char* name(Declared value) {
  using Enum = Declared;
  switch (value) {
    MIEN_NAME(fact);
    MIEN_NAME(event);
    MIEN_NAME(action);
    MIEN_NAME(cue);
    MIEN_NAME(script);
    MIEN_NAME(object);
    MIEN_NAME(character);
    MIEN_NAME(trait);
    MIEN_NAME(thought);
    MIEN_NAME(target);
    MIEN_NAME(remark);
    MIEN_NAME(machine);
    MIEN_NAME(rule);
    MIEN_NAME(goal);
  }
  return "invalid";
}

const char* name(Direction value) {
  using Enum = Direction;
  switch (value) {
    MIEN_NAME(down);
    MIEN_NAME(up);
  }
  return "invalid";
}

const char* name(EventType value) {
  using Enum = EventType;
  switch (value) {
    MIEN_NAME(crossing);
    MIEN_NAME(restored);
    MIEN_NAME(action_started);
    MIEN_NAME(action_cancelled);
    MIEN_NAME(script);
    MIEN_NAME(transition);
    MIEN_NAME(cue);
    MIEN_NAME(notice);
    MIEN_NAME(line);
  }
  return "invalid";
}

const char* name(FactInfo::Scope value) {
  using Enum = FactInfo::Scope;
  switch (value) {
    MIEN_NAME(character);
    MIEN_NAME(world);
    MIEN_NAME(relationship);
  }
  return "invalid";
}

const char* name(GazeTier value) {
  using Enum = GazeTier;
  switch (value) {
    MIEN_NAME(idle);
    MIEN_NAME(registered);
    MIEN_NAME(overriding);
  }
  return "invalid";
}

const char* name(Gender value) {
  using Enum = Gender;
  switch (value) {
    MIEN_NAME(other);
    MIEN_NAME(feminine);
    MIEN_NAME(masculine);
    MIEN_NAME(neuter);
    MIEN_NAME(plural);
  }
  return "invalid";
}

const char* name(Notice::Kind value) {
  using Enum = Notice::Kind;
  switch (value) {
    MIEN_NAME(unknown_argument);
    MIEN_NAME(refused);
    MIEN_NAME(runaway);
    MIEN_NAME(unheard);
    MIEN_NAME(displaced);
  }
  return "invalid";
}

const char* name(Offer value) {
  using Enum = Offer;
  switch (value) {
    MIEN_NAME(on);
    MIEN_NAME(gate_false);
    MIEN_NAME(gate_unknown);
    MIEN_NAME(no_target);
    MIEN_NAME(no_open_axis);
    MIEN_NAME(outranked);
    MIEN_NAME(already_running);
    MIEN_NAME(script_off);
  }
  return "invalid";
}

const char* name(Outcome value) {
  using Enum = Outcome;
  switch (value) {
    MIEN_NAME(done);
    MIEN_NAME(failed);
  }
  return "invalid";
}

const char* name(Provider value) {
  using Enum = Provider;
  switch (value) {
    MIEN_NAME(none);
    MIEN_NAME(mood);
    MIEN_NAME(emote);
    MIEN_NAME(gaze);
    MIEN_NAME(blink);
    MIEN_NAME(action);
    MIEN_NAME(game);
  }
  return "invalid";
}

const char* name(Reason::Kind value) {
  using Enum = Reason::Kind;
  switch (value) {
    MIEN_NAME(script);
    MIEN_NAME(state);
    MIEN_NAME(goal);
  }
  return "invalid";
}

const char* name(ScriptChange::Kind value) {
  using Enum = ScriptChange::Kind;
  switch (value) {
    MIEN_NAME(started);
    MIEN_NAME(paused);
    MIEN_NAME(resumed);
    MIEN_NAME(finished);
    MIEN_NAME(failed);
    MIEN_NAME(ended);
    MIEN_NAME(waiting);
    MIEN_NAME(dropped);
  }
  return "invalid";
}

const char* name(StatePlacement value) {
  using Enum = StatePlacement;
  switch (value) {
    MIEN_NAME(before_line);
    MIEN_NAME(after_line);
    MIEN_NAME(system);
    MIEN_NAME(nowhere);
  }
  return "invalid";
}

const char* name(Unmet::Kind value) {
  using Enum = Unmet::Kind;
  switch (value) {
    MIEN_NAME(script);
    MIEN_NAME(rule);
    MIEN_NAME(state);
    MIEN_NAME(goal);
    MIEN_NAME(verb);
    MIEN_NAME(line);
  }
  return "invalid";
}

const char* name(Value::Kind value) {
  using Enum = Value::Kind;
  switch (value) {
    MIEN_NAME(none);
    MIEN_NAME(boolean);
    MIEN_NAME(number);
    MIEN_NAME(text);
    MIEN_NAME(point);
  }
  return "invalid";
}

}  // namespace mien

#undef MIEN_NAME
