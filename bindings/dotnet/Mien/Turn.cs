using System.Collections.Generic;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>The setting of one exchange with a language model.</summary>
    public sealed class Turn
    {
        /// <summary>Whom the character is talking to. The default is "player".</summary>
        public string? Toward { get; set; }

        /// <summary>Whom it perceives, and so may name in a parameter.</summary>
        public IReadOnlyList<string>? Targets { get; set; }

        /// <summary>The default is the character's.</summary>
        public string? Language { get; set; }

        internal static unsafe mien_turn* ToNative(in Call call, Turn? turn)
        {
            if (turn == null) return null;
            mien_turn* native = call.Arena.Take<mien_turn>(1);
            *native = new mien_turn
            {
                struct_size = SizeOf<mien_turn>(),
                toward = call.Text(turn.Toward),
                language = call.Text(turn.Language),
            };
            native->targets = call.Texts(turn.Targets, out native->target_count);
            return native;
        }
    }

    /// <summary>What is said to a character, and what has been said before.</summary>
    public sealed class Talk
    {
        public Talk(string said) => Said = said;

        public string Said { get; set; }

        /// <summary>The oldest first.</summary>
        public IReadOnlyList<PastTurn>? History { get; set; }

        /// <summary>Where the character's feelings are told.</summary>
        public StatePlacement Placement { get; set; }

        public bool WithoutExamples { get; set; }

        internal unsafe mien_talk ToNative(in Call call)
        {
            int count = History?.Count ?? 0;
            mien_past_turn* history = call.Arena.Take<mien_past_turn>((nuint)count);
            for (int index = 0; index < count; index++)
            {
                PastTurn past = History![index];
                history[index] = new() { said = call.Arena.Speech(past.Said), reply = call.Arena.Speech(past.Reply) };
            }
            return new mien_talk
            {
                struct_size = SizeOf<mien_talk>(),
                placement = Placement,
                said = call.Arena.Speech(Said),
                history = history,
                history_count = (nuint)count,
                without_examples = Flag(WithoutExamples),
            };
        }
    }

    public readonly struct PastTurn
    {
        public PastTurn(string said, string reply) => (Said, Reply) = (said, reply);

        public string Said { get; }

        /// <summary>The model's raw reply.</summary>
        public string Reply { get; }
    }

    public readonly struct TurnMessage
    {
        internal TurnMessage(string role, string text) => (Role, Text) = (role, text);

        /// <summary>"system", "user" or "assistant".</summary>
        public string Role { get; }

        public string Text { get; }
    }
}
