using System;
using Mien.Native;

namespace Mien
{
    /// <summary>The runtime has refused a call, which has then changed nothing.</summary>
    public class MienException : Exception
    {
        internal MienException(Status status, string message, Exception? cause = null) : base(message, cause) =>
            Status = status;

        public Status Status { get; }

        internal static MienException Of(Status status, string? subject = null) =>
            new(status, subject == null ? Imports.MessageOf(status) : $"'{subject}': {Imports.MessageOf(status)}");

        internal static void Check(Status status, string? subject = null)
        {
            if (status != Status.Ok) throw Of(status, subject);
        }
    }
}
