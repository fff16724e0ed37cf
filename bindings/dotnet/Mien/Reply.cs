using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>A model's reply, as the character has taken it. All of it may be kept.</summary>
    public sealed class Reply
    {
        internal unsafe Reply(in Call call, Status status, in mien_reply reply)
        {
            Status = status;
            Say = NewString(reply.say);
            Verb = call.StringOrNull(reply.verb);
            Arguments = new Arguments.Buffer().Fill(call, reply.arguments, reply.argument_count);
        }

        /// <summary><see cref="Status.Ok"/>, or why it was refused.</summary>
        public Status Status { get; }

        /// <summary>
        /// The speech, also when the action is refused. It is the model's own text, and may claim anything.
        /// </summary>
        public string Say { get; }

        /// <summary>Null when there is no action, or it is refused.</summary>
        public string? Verb { get; }

        public Arguments Arguments { get; }

        /// <summary>The speech of a reply that is still arriving. Pass all that has come.</summary>
        public static unsafe string SpeechSoFar(string text)
        {
            if (text.Length > 0 && char.IsHighSurrogate(text[^1])) text = text[..^1];
            using var arena = new Arena();
            mien_text reply = arena.Speech(text);
            var speech = new mien_text { data = arena.Take<byte>(reply.size) };
            MienException.Check(mien_speech_so_far(reply, speech.data, reply.size, &speech.size));
            return NewString(speech);
        }
    }
}
